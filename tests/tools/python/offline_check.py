"""Runs the page's check, with a tokenizer that needs no download."""

import runpy

from helm.benchmark import config_registry
from helm.benchmark.tokenizer_config_registry import TOKENIZER_NAME_TO_CONFIG

register = config_registry.register_builtin_configs_from_helm_package


def register_offline():
    register()
    TOKENIZER_NAME_TO_CONFIG["openai/o200k_base"] = TOKENIZER_NAME_TO_CONFIG["simple/tokenizer1"]


config_registry.register_builtin_configs_from_helm_package = register_offline
runpy.run_path("rerun.py", run_name="__main__")
