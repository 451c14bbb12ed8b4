"""Prints the model behind each deployment that HELM lists."""

from helm.benchmark.config_registry import register_builtin_configs_from_helm_package
from helm.benchmark.model_deployment_registry import ALL_MODEL_DEPLOYMENTS

register_builtin_configs_from_helm_package()
for deployment in ALL_MODEL_DEPLOYMENTS:
    print(deployment.model_name)
