"""Everything that the page can ask for. A command is `do`, with that command's own details.

Python writes commands into the actions of a view, and the page sends them back in an intent. A
handler reads its details with `Intent.read`, which checks them against these types.
"""

from owlsweeper.app.protocol.commands.analysis import AnalysisCommand
from owlsweeper.app.protocol.commands.common import CommonCommand
from owlsweeper.app.protocol.commands.learn import LearnCommand
from owlsweeper.app.protocol.commands.play import PlayCommand
from owlsweeper.app.protocol.commands.review import ReviewCommand
from owlsweeper.app.protocol.commands.settings import SettingsCommand

Command = (
    CommonCommand | PlayCommand | LearnCommand | ReviewCommand | AnalysisCommand | SettingsCommand
)
