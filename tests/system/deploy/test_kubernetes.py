"""The manifests, applied to a real API server and its controllers. With no node, no pod runs."""

import json
import signal
from contextlib import ExitStack

import pytest
import yaml

from tests.support.server import wait_for
from tests.system.deploy.programs import Daemon, attempt, documented, run
from umpire import __version__

APPLY = ("kubectl", "apply", "--validate=strict", "--warnings-as-errors")
CONTROLLERS = "deployment,replicaset,horizontalpodautoscaling,disruption,serviceaccount"


@pytest.fixture(scope="module")
def cluster(own_network, tmp_path_factory):
    """A control plane, with the manifests applied as the docs say."""
    folder = tmp_path_factory.mktemp("kubernetes")
    key, tokens = folder / "key.pem", folder / "tokens.csv"
    run("openssl", "genrsa", "-out", key)
    tokens.write_text("test-token,tester,1,system:masters\n")
    with ExitStack() as stack, pytest.MonkeyPatch.context() as patch:
        patch.setenv("KUBECONFIG", str(folder / "config"))
        patch.setenv("KUBECACHEDIR", str(folder / "cache"))

        def start(name, *options, port=None):
            address = port and ("127.0.0.1", port)
            daemon = Daemon(folder / f"{name}.log", name, *options, address=address)
            stack.enter_context(daemon)
            stack.callback(daemon.stop, signal.SIGKILL)

        start("etcd", f"--data-dir={folder / 'etcd'}", port=2379)
        start(
            "kube-apiserver",
            "--etcd-servers=http://127.0.0.1:2379",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            f"--cert-dir={folder}",
            f"--token-auth-file={tokens}",
            f"--service-account-key-file={key}",
            f"--service-account-signing-key-file={key}",
            "--service-account-issuer=https://127.0.0.1:6443",
            port=6443,
        )
        server = (
            "--server=https://127.0.0.1:6443",
            f"--certificate-authority={folder}/apiserver.crt",
        )
        run("kubectl", "config", "set-cluster", "test", *server)
        run("kubectl", "config", "set-credentials", "test", "--token=test-token")
        run(
            "kubectl",
            "config",
            "set-context",
            "test",
            "--cluster=test",
            "--user=test",
            "--namespace=umpire",
        )
        run("kubectl", "config", "use-context", "test")
        wait_for(lambda: attempt("kubectl", "get", "--raw=/readyz").returncode == 0, 120)
        start(
            "kube-controller-manager",
            f"--kubeconfig={folder / 'config'}",
            f"--controllers={CONTROLLERS}",
            "--horizontal-pod-autoscaler-sync-period=1s",
            "--leader-elect=false",
            "--secure-port=0",
        )
        run(*documented("kubectl apply").split(), *APPLY[2:])
        yield


pytestmark = pytest.mark.usefixtures("cluster")


def get(*what):
    return json.loads(run("kubectl", "get", *what, "--output=json"))


def two_pods(selector=""):
    def found():
        pods = get("pods", f"--selector={selector}")["items"]
        return len(pods) == 2 and pods

    return wait_for(found, 120)


def test_the_autoscaler_brings_up_two_pods_that_the_restricted_standard_admits():
    labels = get("namespace", "umpire")["metadata"]["labels"]
    assert labels["pod-security.kubernetes.io/enforce"] == "restricted"
    for pod in two_pods():
        (container,) = pod["spec"]["containers"]
        assert container["image"].endswith(f"/umpire:{__version__}")
        assert container["securityContext"]["readOnlyRootFilesystem"]


def test_the_service_and_the_probes_name_the_pods_port():
    service = get("service", "umpire")["spec"]
    pod, _ = two_pods(",".join(f"{name}={value}" for name, value in service["selector"].items()))
    (container,) = pod["spec"]["containers"]
    ports = {port["name"]: port["containerPort"] for port in container["ports"]}
    assert ports[service["ports"][0]["targetPort"]] == 8000
    for probe in ("startupProbe", "readinessProbe", "livenessProbe"):
        asks = container[probe]["httpGet"]
        assert (ports[asks["port"]], asks["path"]) == (8000, "/healthz")


def test_the_disruption_budget_keeps_one_of_the_two():
    wait_for(lambda: get("poddisruptionbudget", "umpire")["status"]["expectedPods"] == 2, 120)
    assert get("poddisruptionbudget", "umpire")["status"]["desiredHealthy"] == 1


def test_a_pod_has_time_to_leave_the_service_and_then_drain():
    spec = two_pods()[0]["spec"]
    pause = spec["containers"][0]["lifecycle"]["preStop"]["sleep"]["seconds"]
    assert 0 < pause < spec["terminationGracePeriodSeconds"] - 20


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("readinessProbe:", "readynessProbe:", "unknown field"),
        ("memory: 128Mi", "memory: 1Gi", "must be less than or equal to memory limit"),
        ("maxReplicas: 10", "maxReplicas: 1", "must be greater than or equal to `minReplicas`"),
        ("runAsNonRoot: true", "runAsNonRoot: false", 'violate PodSecurity "restricted'),
    ],
)
def test_a_mistake_in_the_manifests_would_be_caught(right, wrong, complaint):
    manifests = run("kubectl", "kustomize", "deploy/kubernetes").replace(right, wrong)
    done = attempt(*APPLY, "--dry-run=server", "--filename=-", stdin=manifests)
    assert done.returncode != 0
    assert complaint in done.stderr


def test_the_namespace_refuses_a_pod_that_keeps_its_capabilities():
    spec = two_pods()[0]["spec"]
    del spec["containers"][0]["securityContext"]["capabilities"]
    pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "lax"}, "spec": spec}
    done = attempt(*APPLY, "--dry-run=server", "--filename=-", stdin=yaml.safe_dump(pod))
    assert 'forbidden: violates PodSecurity "restricted' in done.stderr
