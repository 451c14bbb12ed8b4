"""Has HELM turn run_entries.conf into runs and load all that each needs, without running one. Writes runs.json."""

import json

from helm.benchmark.config_registry import register_builtin_configs_from_helm_package, register_configs_from_directory
from helm.benchmark.model_deployment_registry import get_model_deployment
from helm.benchmark.presentation.run_entry import read_run_entries
from helm.benchmark.run import run_entries_to_run_specs
from helm.common.object_spec import get_class_by_name

register_builtin_configs_from_helm_package()
register_configs_from_directory(".")

runs = []
for spec in run_entries_to_run_specs(read_run_entries(["run_entries.conf"]).entries):
    annotators = spec.annotators or []
    for part in [spec.scenario_spec, *spec.metric_specs, *annotators]:
        get_class_by_name(part.class_name)
    judges = [judge for one in annotators for judge in one.args.get("annotator_models", {}).values()]
    runs.append(
        {
            "groups": spec.groups,
            "cap": spec.adapter_spec.max_tokens,
            "stops": bool(spec.adapter_spec.stop_sequences),
            "model": spec.adapter_spec.model,
            "judges": [get_model_deployment(judge.model_deployment).model_name for judge in judges],
        }
    )

with open("runs.json", "w") as file:
    json.dump(runs, file)
