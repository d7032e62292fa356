package dogwatch.app.cli;

import dogwatch.app.format.UserError;
import dogwatch.app.http.lan.Lan;
import dogwatch.app.http.lan.MulticastLan;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Lists the ships that announce themselves on the LAN. */
@Command(name = "ships", description = "Looks for ships on the LAN, and lists each as it is found.")
final class ShipsCommand extends Subcommand {
    private static final int LONGEST_SECONDS = 3600;

    @Option(names = "--seconds", paramLabel = "N", description = "How long to look (default: ${DEFAULT-VALUE}).")
    int seconds = 8;

    @Option(names = "--first", description = "Stop at the first ship.")
    boolean first;

    @Override
    public void run() {
        if (seconds < 1 || seconds > LONGEST_SECONDS) {
            throw wrongUsage("--seconds must be from 1 to " + LONGEST_SECONDS + ", not " + seconds + ".");
        }
        Set<Lan.Ship> listed = ConcurrentHashMap.newKeySet();
        CompletableFuture<Boolean> enough = new CompletableFuture<>();
        Runnable stop = new MulticastLan()
                .look(ships -> ships.stream().filter(listed::add).forEach(ship -> {
                    printLine("%s  %s%s", ship.address(), ship.name(), ship.compatible() ? "" : " (another version)");
                    if (first) {
                        enough.complete(true);
                    }
                }));
        enough.completeOnTimeout(true, seconds, TimeUnit.SECONDS).join();
        stop.run();
        if (listed.isEmpty()) {
            throw new UserError(
                    "No ship was found. Some networks block discovery; a join code or an address works there too.");
        }
    }
}
