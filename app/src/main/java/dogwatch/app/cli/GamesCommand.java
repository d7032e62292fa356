package dogwatch.app.cli;

import dogwatch.app.format.CatalogueEntry;
import dogwatch.app.format.Json;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.MiniGameDefinition;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Lists the installed games. */
@Command(name = "games", description = "Lists the games.")
final class GamesCommand extends Subcommand {

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public void run() {
        List<MiniGameDefinition> games = program().games().all().stream()
                .map(game -> game.info().definition())
                .toList();
        if (json) {
            out().println(Json.write(
                    games.stream().map(game -> CatalogueEntry.of(game, true)).toList()));
            return;
        }
        games.forEach(game ->
                printLine("%-16s %-18s %-13s %s", game.type(), game.name(), Keys.of(game.venue()), game.description()));
    }
}
