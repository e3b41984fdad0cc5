"""JupyterLab, set up for the course. The settings and the slides' style are in jupyter/."""

import os
import secrets
import sysconfig
from collections.abc import Collection
from pathlib import Path
from queue import Empty
from typing import Any

from jupyter_server.serverapp import ServerApp
from jupyter_server.serverapp import flags as server_flags
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from jupyterlab.labapp import LabApp
from traitlets.config import Config

from .notebook import ENCRYPTION, drop_widget_views

SETTINGS = Path(__file__).parent / "jupyter"
OUR_FLAGS = ("-h", "--help", "--solutions", "--only", "--refresh")


class StillContents(AsyncLargeFileManager):
    """Shows still pictures where a notebook's widgets have gone with their kernel.

    JupyterLab would show "model not found" in their place.
    """

    async def get(self, path: str, *args: Any, **kwargs: Any) -> dict[str, Any]:
        model = await super().get(path, *args, **kwargs)
        if model["type"] == "notebook" and model["content"]:
            drop_widget_views(model["content"], but=await self._live_widgets(model["path"]))
        return model

    async def _live_widgets(self, path: str) -> Collection[str]:
        """Ask the notebook's kernel, which may be newer than the outputs that were saved."""
        server: Any = self.parent
        if not await server.session_manager.session_exists(path=path):
            return ()
        session = await server.session_manager.get_session(path=path)
        client = server.kernel_manager.get_kernel(session["kernel"]["id"]).client()
        try:  # the control channel answers even while a cell runs
            client.control_channel.send(client.session.msg("comm_info_request"))
            reply = await client.control_channel.get_msg(timeout=5)
            return reply["content"].get("comms", ())
        except Empty:  # it is still starting, or has died
            return ()
        finally:
            client.stop_channels()


class CourseServer(ServerApp):
    """Serves the current folder, to this computer alone and with a token.

    A flag can change that. Settings that the user once made for other work cannot.
    """

    def init_configurables(self) -> None:  # by now, every file of settings has been read
        flags = self.cli_config
        self.ip = flags.ServerApp.get("ip", "127.0.0.1")
        self.root_dir = flags.ServerApp.get("root_dir", os.getcwd())
        self.config.StillContents.root_dir = self.root_dir
        self.config.StillContents.preferred_dir = ""
        super().init_configurables()
        identity = self.identity_provider
        if not identity.auth_enabled and not any("token" in section for section in flags.values()):
            self.log.warning("Your settings turn the token off. The course uses one all the same.")
            identity.token = secrets.token_hex(24)
            identity.token_generated = True


def split_flags(arguments: list[str]) -> tuple[list[str], list[str]]:
    """The arguments that are ours, and those that are JupyterLab's.

    >>> split_flags(["start", "--port", "9000", "--no-browser", "class"])
    (['start', 'class'], ['--port', '9000', '--no-browser'])
    """
    ours: list[str] = []
    theirs: list[str] = []
    is_value = False
    for word in arguments:
        is_flag = word.startswith("-") and word.split("=")[0] not in OUR_FLAGS
        (theirs if is_flag or is_value else ours).append(word)
        is_switch = word.lstrip("-") in {*LabApp.flags, *server_flags}
        is_value = is_flag and "=" not in word and not is_switch
    return ours, theirs


def launch(folder: Path | str, flags: list[str], first: str = "") -> None:
    """Run JupyterLab on a folder until it is stopped. It moves to the next port if one is busy."""
    _put_first("JUPYTER_CONFIG_PATH", str(SETTINGS))
    _put_first("PATH", sysconfig.get_path("scripts"))
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # this Python's kernel, not another "python3"
    os.chdir(folder)
    if not os.access(".", os.W_OK):
        print("This folder is read-only, so your work will not be saved.")

    config = Config()
    config.ServerApp.contents_manager_class = StillContents
    config.ServerApp.tornado_settings = {
        "static_custom_path": [str(SETTINGS)],
        "page_config_data": {"buildAvailable": False, "buildCheck": False},
    }
    config.MappingKernelManager.transport_encryption = ENCRYPTION
    config.LabApp.custom_css = True
    config.LabApp.extra_labextensions_path = [str(SETTINGS / "extensions")]
    config.LabApp.default_url = f"/lab/tree/{first}" if first else "/lab"
    # Nothing that would look for the internet.
    config.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
    config.LabApp.extension_manager = "readonly"
    config.LabApp.news_url = None
    LabApp.serverapp_class = CourseServer
    LabApp.initialize_server(flags, config=config).start()


def _put_first(variable: str, path: str) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [path, os.environ.get(variable)]))
