"""Run this first: it asks the model and each judge one short question through HELM, and stops if any cannot answer."""

import sys

from helm.benchmark.config_registry import register_builtin_configs_from_helm_package, register_configs_from_directory
from helm.benchmark.model_deployment_registry import get_default_model_deployment_for_model
from helm.benchmark.presentation.run_entry import read_run_entries
from helm.benchmark.run import run_entries_to_run_specs
from helm.clients.auto_client import AutoClient
from helm.clients.openai_client import OpenAIClient
from helm.common.cache_backend_config import BlackHoleCacheBackendConfig
from helm.common.general import get_credentials
from helm.common.hierarchical_logger import hwarn
from helm.common.request import Request

QUESTION = "Which is a bone?\nA. Femur\nB. Aorta\nAnswer with one letter."
NEUTRAL = {"top_p": 1, "presence_penalty": 0, "frequency_penalty": 0, "stop": None}


def text_or_blank(content):
    """A model that spends its whole cap on thinking has no answer, which would otherwise end the run."""
    return content or ""


class Client(OpenAIClient):
    """HELM goes by a model's name to choose its parameters, and predates some. This goes by what the host refuses."""

    takes_temperature = takes_max_tokens = True

    def _make_chat_raw_request(self, request):
        raw = super()._make_chat_raw_request(request)
        raw = {name: value for name, value in raw.items() if (name, value) not in NEUTRAL.items()}
        if not self.takes_temperature:
            raw.pop("temperature", None)
        if not self.takes_max_tokens and "max_tokens" in raw:
            raw["max_completion_tokens"] = raw.pop("max_tokens")
        return raw

    def make_request(self, request):
        for _ in range(3):
            result = super().make_request(request)
            refusal = result.error if "Error code: 400" in (result.error or "") else ""
            if "max_completion_tokens" in refusal:
                self.takes_max_tokens = False
            elif "temperature" in refusal:
                self.takes_temperature = False
                hwarn(f"{request.model} takes no temperature, so it answers at its own.")
            else:
                break
        return result


def trials():
    for spec in run_entries_to_run_specs(read_run_entries(["run_entries.conf"]).entries):
        run = spec.adapter_spec
        yield run.model, run.model_deployment, run.max_tokens, tuple(run.stop_sequences)
        for annotator in spec.annotators or []:
            for judge in annotator.args.get("annotator_models", {}).values():
                yield judge.model_name, judge.model_deployment, 4096, ()


def check():
    register_builtin_configs_from_helm_package()
    register_configs_from_directory(".")
    clients = AutoClient(get_credentials("."), "cache", BlackHoleCacheBackendConfig())
    for model, deployment, cap, stop in sorted(set(trials())):
        try:
            client = clients._get_client(deployment)
        except ValueError as error:
            other = get_default_model_deployment_for_model(model)
            raise ValueError(f"{error} Try {other} as its model_deployment." if other else error)
        asked = Request(deployment, model, prompt=QUESTION, temperature=0, max_tokens=cap, stop_sequences=list(stop))
        result = client.make_request(asked)
        if not result.success:
            raise ValueError(f"{model} was refused: {result.error}")
        if not result.completions[0].text.strip():
            raise ValueError(f"{model} gave no answer within a cap of {cap}. Is it a reasoning model?")


if __name__ == "__main__":
    try:
        check()
    except Exception as error:
        sys.exit(f"Nothing was run. {error}")
    print("The model and every judge answered.")
