"""Each species at its four stages, side by side. `&` is foliage, `@` a flower or fruit, and `o` a bud."""

from story.garden import Species

WIDTH, HEIGHT = 10, 6

_SHEETS: dict[Species, str] = {
    "moss": r"""
                                @ @ @
                      o   o    @| | |@
             ,&,     ,|&&&|,   ,&&&&&,
   .,.     ,&&&&&,  ,&&&&&&&, &&&&&&&&&
""",
    "fern": r"""
                                 \|/
                        9     \\ \|/ //
                     9 \|/ e   \\\|///
            9   e     \\|//   ,_\\|//_,
    9        \|/       \|/       \|/
""",
    "twinflower": r"""
                                 .-.-.
                       o o       @ | @
                        Y      .-.-|
             &  &     & | &    @ | | &
   &,&     &-'--'-& &-'-^-'-& &-'^-^-'&
""",
    "lingonberry": r"""
                                 &&&
                       o&o     &@&|&@&
             & &     o&\|/&o  &@@\|/@@&
    &        &|&      &\|/&    @&\|/&@
    |         |         |         |
""",
    "harebell": r"""
                                 .-.
                        o      .-| @
              |       o | o    @ | .-.
            \ | /      \|/       |/  @
   &.&       &|&       &|&      &|&
""",
    "maple": r"""
                                 &&&
                       o&o     &&&&&&&
                      &\|/&   &&&\&/&&&
              &      o&\|/&o   &&\|/&&
   &v&       &|&        |         |
    |         |         |        /|\
""",
}


def sprite(species: Species, stage: int) -> list[str]:
    rows = _SHEETS[species].strip("\n").split("\n")
    cut = [row[stage * WIDTH : (stage + 1) * WIDTH].ljust(WIDTH) for row in rows]
    return [" " * WIDTH] * (HEIGHT - len(cut)) + cut
