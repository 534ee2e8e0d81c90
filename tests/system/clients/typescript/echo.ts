// Reads three lines of JSON into the generated models, and writes them back.
import { readFileSync } from "node:fs";
import * as client from "./build/typescript";

const [request, answer, catalogue] = readFileSync(0, "utf8")
  .split("\n")
  .map((line) => JSON.parse(line));

console.log(JSON.stringify(client.BatchRequestToJSON(client.BatchRequestFromJSON(request))));
console.log(JSON.stringify(client.BatchAnswerToJSON(client.BatchAnswerFromJSON(answer))));
console.log(JSON.stringify(client.CatalogueToJSON(client.CatalogueFromJSON(catalogue))));
