"""What the Compose files describe, started with no container engine."""

import json
from contextlib import ExitStack

from tests.support.server import UMPIRE
from tests.system.deploy.programs import TOOLS, Container, confined, run


def compose_config(*files, **variables):
    options = [f"--file=deploy/compose/{file}" for file in files]
    return json.loads(run("docker-compose", *options, "config", "--format=json", **variables))


class Stack(ExitStack):
    """nginx has the user, command and mounts that Compose gives it. Addresses are on loopback."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.certificates = folder, folder / "certificates"
        self.services = compose_config(
            "compose.yaml", "compose.tls.yaml", SUBNET="127.0.44", CERTIFICATES=self.certificates
        )["services"]
        self.addresses = {
            name: service["networks"]["default"]["ipv4_address"]
            for name, service in self.services.items()
            if "build" in service
        }
        self.instances = {}

    def start_instance(self, name):
        """In a process namespace of its own, so that killing it kills its worker too."""
        host = self.addresses[name]
        instance = Container(
            self.folder / f"{name}.log",
            *("bwrap", "--unshare-pid", "--as-pid-1", "--dev-bind", "/", "/"),
            *(*UMPIRE, "serve", "--workers=1", f"--bind={host}:8000"),
            address=(host, 8000),
            TMPDIR=self.folder,
        )
        self.instances[name] = self.enter_context(instance)

    def start_nginx(self):
        service, hosts = self.services["nginx"], self.folder / "hosts"
        hosts.write_text("".join(f"{host} {name}\n" for name, host in self.addresses.items()))
        self._make_certificate()
        mounts = ["--ro-bind", "/usr", "/usr", "--ro-bind", TOOLS, "/tools"]
        mounts += ["--symlink", "usr/lib", "/lib", "--symlink", "usr/lib64", "/lib64"]
        mounts += ["--dir", "/etc/nginx/server.d", "--ro-bind", hosts, "/etc/hosts"]
        mounts += ["--setenv", "PATH", "/tools/sbin:/usr/bin"]
        for volume in service["volumes"]:
            mounts += ["--ro-bind", volume["source"], volume["target"]]
        for tmpfs in service["tmpfs"]:
            mounts += ["--perms", "1777", "--tmpfs", tmpfs.partition(":")[0]]
        command = confined(mounts, service["user"], *service["entrypoint"])
        nginx = Container(self.folder / "nginx.log", *command, address=("127.0.0.1", 8080))
        self.nginx = self.enter_context(nginx)

    def _make_certificate(self):
        self.certificates.mkdir(0o755)
        run(
            *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-noenc", "-subj", "/CN=test"),
            *("-addext", "subjectAltName=IP:127.0.0.1"),
            *("-keyout", "privkey.pem", "-out", "fullchain.pem"),
            cwd=self.certificates,
        )
        run("chown", self.services["nginx"]["user"], self.certificates / "privkey.pem")
