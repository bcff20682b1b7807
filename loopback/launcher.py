"""`python -m loopback.launcher URL MODULE ARGUMENT…` points discord.py at URL, and runs a module or file."""

import runpy
import sys

if __name__ == "__main__":
    import discord
    import yarl

    _, url, *sys.argv = sys.argv
    discord.http.Route.BASE = url
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url.replace("http", "ws") + "/gateway")
    if sys.argv[0].endswith(".py"):
        runpy.run_path(sys.argv[0], run_name="__main__")
    else:
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
