// Reads three lines of JSON into the generated models, and writes them back.
import umpire.client.infrastructure.Serializer
import umpire.client.models.BatchAnswer
import umpire.client.models.BatchRequest
import umpire.client.models.Catalogue

inline fun <reified Model> echo() {
    val json = Serializer.kotlinxSerializationJson
    println(json.encodeToString(json.decodeFromString<Model>(readln())))
}

fun main() {
    echo<BatchRequest>()
    echo<BatchAnswer>()
    echo<Catalogue>()
}
