"""The contents page has the empty address."""

from owlsweeper.app.feature import Feature, Place
from owlsweeper.app.home import contents

FEATURE = Feature(places={"": Place(contents.show)})
