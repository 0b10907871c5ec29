"""A small picture of each pattern, on each grid where it turns up in play.

Rows are parted by spaces. A digit is an open cell and `F` a flag; `*` is a covered mine and `.`
a covered cell with none.
"""

from owlsweeper.board.grid import Shape

PICTURES: dict[str, dict[Shape, str]] = {
    "all-found": {"square": "0000 0111 01F. 01.. 01*.", "hex": "0000 1100 F100 ..11 .*.*"},
    "no-room": {"square": "0000 1110 .*10 *210", "hex": "..*. .... *11* *201"},
    "no-mines-left": {"square": "..F2 FFF2 2321 0000", "hex": "0000 1100 F200 .F10"},
    "1-1": {"square": "*..*. 1111* 00011", "hex": "0001. 101*1 F21.. .*11*"},
    "1-2": {"square": ".... .*1. 1121 001* 001.", "hex": ".2*. 1*.. 01.. 13** .**."},
    "1-2-1": {"square": ".*.*. 11211 00000"},
    "1-2-2-1": {"square": "..**.. 012210 000000"},
    "1-1-reduced": {"square": "..100 .*210 ..F21 ....*", "hex": "*1000 .1110 1*2F2 1...*"},
    "1-2-reduced": {"square": "*2*. .311 *100 .310 *F10", "hex": ".*21 3*.* 1F21 1100 0000"},
    "hole": {"square": "..** *2.* 1111 .100 *100"},
    "triangle": {"square": "..... *.1*. 112.. 001*."},
    "big-and-small": {"square": ".*.* .221 *100 .311 *2*."},
    "1-3-1": {"square": ".**. 13*. 01.. 12.. *.*."},
    "2-2-2": {"square": "*.1*. *2122 .201* *223. .*.**"},
    "shared-out": {"square": "*101* .212. *..*1 ....."},
    "squeeze": {"square": ".*.. 12*. 02.* 12*. .*.."},
    "chain": {"square": "00000 11111 .*1.* .232. .*.*."},
    "used-up": {"square": "..10 .*21 .1.* .... ....", "hex": ".... 1*.. 02.. 1*.. ...."},
    "counting": {"square": "*.1. 111* 0011 001. 001*", "hex": "01.... 1*.... .11.*."},
}
