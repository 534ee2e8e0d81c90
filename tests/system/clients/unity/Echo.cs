// Reads three lines of JSON into the generated models, and writes them back.
using System;
using Newtonsoft.Json;
using Umpire.Model;

// As the generated ApiClient has it.
var settings = new JsonSerializerSettings
{
    ConstructorHandling = ConstructorHandling.AllowNonPublicDefaultConstructor,
};

foreach (var model in new[] { typeof(BatchRequest), typeof(BatchAnswer), typeof(Catalogue) })
{
    var value = JsonConvert.DeserializeObject(Console.ReadLine(), model, settings);
    Console.WriteLine(JsonConvert.SerializeObject(value, settings));
}
