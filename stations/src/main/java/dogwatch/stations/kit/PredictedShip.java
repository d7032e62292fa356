package dogwatch.stations.kit;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The ship as it will stand once the commands on their way to it have arrived. A panel draws this, so that a control
 * moves at once and quick presses add up.
 */
public final class PredictedShip {
    /** A command that the ship has not borne out by then was lost or overruled. */
    private static final double PATIENCE_SECONDS = 1;

    private record Sent(RuleCommand command, Object expected, double atSeconds, long atShipMillis) {}

    private final Consumer<ShipCommand> send;
    private final Function<ShipState, Object> controls;
    private final List<Sent> underWay = new ArrayList<>();
    private @Nullable ShipState reported;
    private @Nullable ShipState expected;
    private double seconds;

    /** The function picks out, as a value that can be compared, all that the panel's commands set. */
    public PredictedShip(Consumer<ShipCommand> send, Function<ShipState, Object> controls) {
        this.send = send;
        this.controls = controls;
    }

    public ShipState ship() {
        return requireNonNull(expected, "no ship has been shown");
    }

    public void show(ShipState ship) {
        Object settings = controls.apply(ship);
        // Settings that have not moved prove nothing: the last command may only have put a control back.
        if (reported != null && !settings.equals(controls.apply(reported))) {
            int arrived = underWay.stream().map(Sent::expected).toList().indexOf(settings);
            underWay.subList(0, arrived + 1).clear();
        }
        reported = ship;
        underWay.removeIf(sent -> ShipTime.exactSeconds(ship.now() - sent.atShipMillis()) > PATIENCE_SECONDS);
        replayOn(ship);
    }

    /** Says whether a command has been given up on, which changes the forecast. */
    public boolean pass(double elapsed) {
        seconds += elapsed;
        boolean lapsed = underWay.removeIf(sent -> seconds - sent.atSeconds() > PATIENCE_SECONDS);
        if (lapsed) {
            replayOn(requireNonNull(reported));
        }
        return lapsed;
    }

    /** One that will be refused is sent too, as it is the ship that tells the player why. */
    public ControlResult send(RuleCommand command) {
        ShipState before = ship();
        Optional<ShipState> after = tried(command, before);
        if (after.isEmpty()) {
            send.accept(command);
            return ControlResult.REFUSED;
        }
        Object settings = controls.apply(after.get());
        if (settings.equals(controls.apply(before))) {
            return ControlResult.UNCHANGED;
        }
        expected = after.get();
        underWay.add(new Sent(command, settings, seconds, before.now()));
        send.accept(command);
        return ControlResult.DONE;
    }

    public static boolean allows(ShipState ship, RuleCommand command) {
        return tried(command, ship).isPresent();
    }

    private void replayOn(ShipState ship) {
        ShipState next = ship;
        for (Sent sent : underWay) {
            next = tried(sent.command(), next).orElse(next);
        }
        expected = next;
    }

    private static Optional<ShipState> tried(RuleCommand command, ShipState ship) {
        try {
            return Optional.of(ShipSimulation.apply(ship, command).state());
        } catch (RefusedException refused) {
            return Optional.empty();
        }
    }
}
