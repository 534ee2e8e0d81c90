"""The generated models, read: each is what a person would have written from the contract."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import pytest

from tests.support.spec import component
from tests.system.clients.workshop import CSC, SCHEMAS, WITH_SWIFT

STRUCTS = {name: schema for name, schema in SCHEMAS.items() if "properties" in schema}
UNTYPED = "MeasuredChoice", "actions"
"""The one field that clients pass on whole. The round trip checks that they keep it."""
ENUMS = {name: schema["enum"] for name, schema in SCHEMAS.items() if "enum" in schema}


def pascal(name):
    return "".join(word.capitalize() for word in re.split("[_-]", name))


def camel(name):
    return name[0] + pascal(name)[1:]


@dataclass
class Language:
    """How a generator writes a model. The patterns find a field, and an enum's member."""

    files: str
    field: str
    member: str
    types: tuple[str, str, str, str, str]
    case: Callable[[str], str] = camel

    def type_of(self, field):
        types = dict(
            zip(("boolean", "integer", "number", "string", "array"), self.types, strict=True)
        )
        if "items" in field:
            return types["array"].format(self.type_of(field["items"]))
        return component(field) or types[field["type"]]


KOTLIN = Language(
    "src/main/kotlin/umpire/client/models/*.kt",
    r"^    val `?(?P<name>\w+)`?: (?:@Contextual )?(?P<type>[^?,\n]+)(?P<optional>\?)?",
    r'^    `?(\w+)`?\(".*"\)',
    (
        "kotlin.Boolean",
        "kotlin.Int",
        "kotlin.Double",
        "kotlin.String",
        "kotlin.collections.List<{}>",
    ),
)
LANGUAGES = {
    "csharp": Language(
        "src/Umpire/Model/*.cs",
        # The generator keeps the name `Version` for itself.
        r"^        public (?P<type>[\w<>]+)(?P<optional>\?)? (Var(?=Version))?(?P<name>\w+) \{ get",
        r"^        (\w+) = \d",
        ("bool", "int", "double", "string", "List<{}>"),
        pascal,
    ),
    "typescript": Language(
        "models/[A-Z]*.ts",
        r"^    (?P<name>\w+)(?P<optional>\?)?: (?P<type>.+?)(?: \| null)?;",
        r"^    (\w+): '.*'",
        ("boolean", "number", "number", "string", "Array<{}>"),
    ),
    "swift": Language(
        "Sources/UmpireClient/Models/*.swift",
        r"^    public var (?P<name>\w+): (?P<type>[^?\s]+)(?P<optional>\?)?",
        r"^    case (\w+) =",
        ("Bool", "Int", "Double", "String", "[{}]"),
    ),
    "kotlin": KOTLIN,
    "kotlinx": KOTLIN,
    "dart": Language(
        "lib/src/model/*.dart",
        r"^  (?P<type>[\w<>]+)(?P<optional>\?)? get (?P<name>\w+);",
        r"^  static const \w+ (\w+) =",
        ("bool", "int", "double", "String", "BuiltList<{}>"),
    ),
}


def models(workshop, client):
    """The source of each model, by name."""
    files = workshop.generate(client).glob(LANGUAGES[client].files)
    return {
        pascal(file.stem) if file.stem.islower() else file.stem: file.read_text()
        for file in files
        if file.name != "date.dart"  # The Dart generator adds it to every client.
    }


@pytest.mark.parametrize("client", LANGUAGES)
def test_each_schema_is_one_model_under_its_own_name(workshop, client):
    assert models(workshop, client).keys() == SCHEMAS.keys()


@pytest.mark.parametrize("client", LANGUAGES)
def test_each_field_has_its_plain_name_and_exact_type(workshop, client):
    language, sources = LANGUAGES[client], models(workshop, client)
    for name, struct in STRUCTS.items():
        source = sources[name].replace("<@Contextual ", "<")
        written = {
            found["name"]: (found["type"], not found["optional"])
            for found in re.finditer(language.field, source, re.MULTILINE)
        }
        fields = struct["properties"].copy()
        if name == UNTYPED[0]:
            del fields[UNTYPED[1]]
            written.pop(language.case(UNTYPED[1]), None)
        assert written == {
            language.case(key): (language.type_of(field), key in struct.get("required", ()))
            for key, field in fields.items()
        }, name


@pytest.mark.parametrize("client", LANGUAGES)
def test_each_enum_member_is_named_as_its_value(workshop, client):
    def letters(names):
        return [re.sub("[_-]", "", name).lower() for name in names]

    sources = models(workshop, client)
    for name, values in ENUMS.items():
        members = re.findall(LANGUAGES[client].member, sources[name], re.MULTILINE)
        assert letters(members) == letters(values), name


def test_python_renames_nothing_and_has_no_other_untyped_field(workshop):
    files = workshop.generate("python").glob("umpire_client/models/[a-z]*.py")
    sources = {pascal(file.stem): file.read_text() for file in files}
    assert sources.keys() == SCHEMAS.keys()
    for name, struct in STRUCTS.items():
        written = dict(re.findall(r"^    ([a-z]\w*): (.+?) = Field", sources[name], re.MULTILINE))
        assert written.keys() == struct["properties"].keys(), name
        typed = [kind for field, kind in written.items() if (name, field) != UNTYPED]
        assert not re.search(r"\b(Any|Dict|object)\b", " ".join(typed)), name


def test_dart_parses(workshop):
    workshop.run(f"dart format --output=none '{workshop.generate('dart')}/lib'")


def test_dart_leaves_out_absent_fields(workshop):
    """The Dart client cannot be compiled here, so this reads what the round trip would show."""
    sources = models(workshop, "dart")
    for name, struct in STRUCTS.items():
        for key in struct["properties"]:
            guarded = f"if (object.{camel(key)} != null) {{\n      yield r'{key}';" in sources[name]
            assert guarded == (key not in struct.get("required", ())), (name, key)


PROBES = {
    "cs": (
        "using System; using System.Collections.Generic; using System.IO; using System.Linq; "
        "using System.Net.Http; using System.Threading; using System.Threading.Tasks;",
        "class _{0} {{ {0} it; }}",
        f"{CSC} -t:library",
        r"namespace name '(\w+)' could not be found",
    ),
    "ts": ("", "let _{0}: {0};", "tsc --noEmit --lib esnext,dom", r"Cannot find name '(\w+)'"),
    "kt": ("", "val _{0}: {0}? = null", "kotlinc", r"unresolved reference '(\w+)'"),
    "swift": (
        "import Foundation",
        "var _{0}: {0}?",
        f"{WITH_SWIFT} swiftc -typecheck",
        r"cannot find type '(\w+)'",
    ),
    "dart": (
        "import 'dart:async'; import 'dart:convert'; import 'dart:io';",
        "{0}? _{0};",
        "dart compile kernel",
        r"Type '(\w+)' not found",
    ),
}


@pytest.mark.parametrize("extension", PROBES)
def test_no_model_has_the_name_of_a_standard_type(workshop, extension):
    """With no client in sight, a compiler must know `String` and none of our names."""
    imports, declaration, compiler, unknown = PROBES[extension]
    lines = [imports, *map(declaration.format, [*SCHEMAS, "String"])]
    (workshop.folder / f"probe.{extension}").write_text("\n".join(lines))
    done = workshop.attempt(f"{compiler} probe.{extension}")
    assert set(re.findall(unknown, done.stdout + done.stderr)) == SCHEMAS.keys()
