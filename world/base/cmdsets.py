"""Evennia's own command sets. Players' commands do not pass through them: see `world.dispatch`."""

from evennia.commands.cmdset import CmdSet


class Nothing(CmdSet):
    key = "Nothing"


class Inspection(CmdSet):
    """Evennia's tools for looking under the floor. None of them changes the world or runs code."""

    key = "Inspection"

    def at_cmdset_creation(self) -> None:
        from evennia.commands.default import building, system

        class Examine(building.CmdExamine):
            __doc__ = building.CmdExamine.__doc__

            def format_nattributes(self, obj: object) -> None:
                """What is cached on a player may tell of their home or their private talk."""

        for tool in (Examine, building.CmdFind, system.CmdServerLoad, system.CmdAbout):
            self.add(tool())
