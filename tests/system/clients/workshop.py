"""A scratch folder in which the commands of docs/clients.md, and then the compilers, are run."""

import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import yaml

from tests.support.server import ROOT

HERE = Path(__file__).parent
TOOLS = ROOT / ".venv" / "clients"
DOTNET = TOOLS / "conda/lib/dotnet"
PAGE = (ROOT / "docs" / "clients.md").read_text()
SCHEMAS = yaml.safe_load((ROOT / "openapi/openapi.yaml").read_bytes())["components"]["schemas"]

_BINS = (TOOLS / "conda/bin", DOTNET, HERE / "node_modules/.bin", Path(sys.executable).parent)
_ENVIRONMENT = os.environ | {
    "PATH": os.pathsep.join([*map(str, _BINS), os.environ["PATH"]]),
    "CONDA_PREFIX": str(TOOLS / "conda"),
    "JAVA_HOME": str(TOOLS / "conda/lib/jvm"),
    "LC_ALL": "C.UTF-8",
    "DART_SUPPRESS_ANALYTICS": "true",
    "REDOCLY_TELEMETRY": "off",
    "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true",
    "DOTNET_CLI_TELEMETRY_OPTOUT": "true",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "true",
    # No Java program here runs for long enough to repay its optimizing compiler.
    "JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
}

# Runs the rest of a command in the Debian 13 that has Swift, with this folder as /mnt.
WITH_SWIFT = (
    f"bwrap --ro-bind '{TOOLS}/swift' / --proc /proc --dev /dev --tmpfs /tmp "
    "--bind . /mnt --chdir /mnt --clearenv --setenv HOME /tmp --setenv PATH /usr/bin"
)
# The C# compiler on its own, with the frameworks that come with it. A project would need NuGet.
CSC = (
    f"dotnet '{DOTNET}'/sdk/*/Roslyn/bincore/csc.dll -nologo "
    f"@<(printf -- '-r:\"%s\"\\n' '{DOTNET}'/packs/*.Ref/*/ref/*/*.dll)"
)
_RUN_CSHARP = f"dotnet exec --runtimeconfig '{HERE}/csharp/runtimeconfig.json'"


def block(language):
    """The page's one code block in that language."""
    [found] = re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)
    return found


class Workshop:
    """Each `build_` method compiles a client, and gives the commands of our programs for it."""

    def __init__(self, folder):
        assert TOOLS.exists(), "Run .ci/install-clients."
        self.folder = folder
        shutil.copytree(ROOT / "openapi", folder / "openapi")
        self.generate, self.build = cache(self._generate), cache(self._build)

    def attempt(self, command, stdin=""):
        return subprocess.run(
            ["bash", "-ec", command],
            cwd=self.folder,
            env=_ENVIRONMENT,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=1500,
        )

    def run(self, command, stdin=""):
        """What a command prints. It must succeed."""
        done = self.attempt(command, stdin)
        assert done.returncode == 0, f"{command}\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
        return done.stdout

    def _generate(self, client):
        function, *commands = block("sh").replace("\\\n", "").splitlines()
        [command] = [each for each in commands if f"-o build/{client} " in each]
        self.run(f"{function}\n{command}")
        return self.folder / "build" / client

    def _build(self, client):
        self.generate(client)
        return getattr(self, f"build_{client}")()

    def build_typescript(self):
        shutil.copytree(HERE / "typescript", self.folder, dirs_exist_ok=True)
        self.run(
            "tsc --strict --module commonjs --target es2022 --outDir js story.ts echo.ts "
            f"--types node --typeRoots '{HERE}/node_modules/@types'"
        )
        return {"story": "node js/story.js", "echo": "node js/echo.js"}

    def build_python(self):
        """The client is checked by its own mypy settings, which are close to strict."""
        shutil.copytree(HERE / "python", self.folder / "build/python", dirs_exist_ok=True)
        python = f"'{TOOLS}/python/bin/python'"
        self.run(
            f"cd build/python; mypy --python-executable {python} umpire_client story.py echo.py"
        )
        return {name: f"{python} build/python/{name}.py" for name in ("story", "echo")}

    def build_swift(self):
        shutil.copytree(HERE / "swift", self.folder, dirs_exist_ok=True)
        swiftc = f"{WITH_SWIFT} swiftc -swift-version 6"
        self.run(
            f"{swiftc} -wmo -emit-module -emit-library -static -module-name UmpireClient "
            "$(find build/swift/Sources -name '*.swift')"
        )
        for name in ("Story", "Echo"):
            self.run(f"{swiftc} -I . -L . -lUmpireClient {name}.swift")
        return {"story": f"{WITH_SWIFT} ./Story", "echo": f"{WITH_SWIFT} ./Echo"}

    def build_kotlinx(self):
        """The models and their serializer. The rest needs OkHttp."""
        jars = ":".join(map(str, TOOLS.glob("kotlin-kernel/*/jars/kotlinx-serialization-*.jar")))
        [plugin] = TOOLS.glob("conda/**/kotlinx-serialization-compiler-plugin.jar")
        client = "build/kotlinx/src/main/kotlin/umpire/client"
        self.run(
            f"kotlinc -J-Xmx2g -Xplugin='{plugin}' -cp '{jars}' -d classes '{HERE}/kotlin/Echo.kt' "
            f"{client}/models {client}/infrastructure/{{Serializer,*Adapter}}.kt"
        )
        return {"echo": f"kotlin -cp 'classes:{jars}' EchoKt"}

    def build_csharp(self):
        """All but its one file of optional retry policies, which needs Polly."""
        [regexes] = DOTNET.glob("packs/**/System.Text.RegularExpressions.Generator.dll")
        self.run(
            f"{CSC} -analyzer:'{regexes}' -t:library -out:Umpire.dll "
            "$(find build/csharp/src/Umpire -name '*.cs' ! -name IHttpClientBuilderExtensions.cs)"
        )
        for name in ("Story", "Echo"):
            self.run(f"{CSC} -r:Umpire.dll -out:{name}.dll '{HERE}/csharp/{name}.cs'")
        return {"story": f"{_RUN_CSHARP} Story.dll", "echo": f"{_RUN_CSHARP} Echo.dll"}

    def build_unity(self):
        """The models, on the Json.NET that the SDK carries. The rest needs Unity."""
        client = "build/unity/src/Umpire"
        self.run(
            f"cp '{DOTNET}'/sdk/*/Newtonsoft.Json.dll .; "
            f"{CSC} -langversion:9 -r:Newtonsoft.Json.dll -out:Unity.dll '{HERE}/unity/Echo.cs' "
            f"{client}/Model/*.cs {client}/Client/OpenAPIDateConverter.cs"
        )
        return {"echo": f"{_RUN_CSHARP} Unity.dll"}
