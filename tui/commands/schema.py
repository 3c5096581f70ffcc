"""`examfit schema`"""

import click

from examfit.i18n import _
from examfit.tui.commands.options import Setup, common


@click.command("schema", help=_("Print the JSON Schema of banks and blueprints, for editors."))
@common
def command(setup: Setup) -> None:
    from examfit.engine.banks.schema import schema_text

    click.echo(schema_text(), nl=False)
