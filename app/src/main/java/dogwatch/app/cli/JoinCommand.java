package dogwatch.app.cli;

import dogwatch.app.format.UserError;
import dogwatch.app.host.Session;
import dogwatch.app.http.client.JoinTarget;
import dogwatch.app.store.DamagedDatabaseError;
import dogwatch.sim.port.CrewSeat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Opens a console on another host's ship. */
@Command(name = "join", description = "Opens a console on a ship that is being hosted.")
final class JoinCommand extends Subcommand {
    @Parameters(paramLabel = "ADDRESS|CODE", description = "The host's address, or its join code.")
    String where = "";

    @Option(names = "--code", paramLabel = "CODE", description = "The join code, if you gave an address.")
    String code = "";

    @Option(
            names = "--station",
            paramLabel = "S",
            description = "engineering, sensors, life_support, command or hand. By default, the lobby.")
    @Nullable
    String station;

    @Override
    public void run() {
        Optional<CrewSeat> seat = Optional.ofNullable(station).map(this::seat);
        JoinTarget.of(where, code);
        needDisplay("Join from a desktop, or use the ship's HTTP API.");
        program().desktop(null, this::open).openJoining(where, code, seat);
    }

    /** Opens the session, or a throwaway one if a host or another console has locked the default data folder. */
    private Session open() {
        try {
            return program().openSession();
        } catch (UserError taken) {
            if (program().dataDir != null || taken instanceof DamagedDatabaseError) {
                throw taken;
            }
            err().println(taken.getMessage() + " This console will keep nothing of its own.");
            return program().named(Session.throwaway(program().games()));
        }
    }
}
