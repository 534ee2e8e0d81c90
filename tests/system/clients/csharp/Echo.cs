// Reads three lines of JSON into the generated models, and writes them back.
using System;
using System.Text.Json;
using Microsoft.Extensions.DependencyInjection;
using Umpire.Client;
using Umpire.Extensions;
using Umpire.Model;

var services = new ServiceCollection();
services.AddApi(host => host.ConfigureJsonOptions(json => json.Converters.RemoveAt(0)));
var options = services.BuildServiceProvider().GetService<JsonSerializerOptionsProvider>().Options;

foreach (var model in new[] { typeof(BatchRequest), typeof(BatchAnswer), typeof(Catalogue) })
{
    var value = JsonSerializer.Deserialize(Console.ReadLine(), model, options);
    Console.WriteLine(JsonSerializer.Serialize(value, model, options));
}
