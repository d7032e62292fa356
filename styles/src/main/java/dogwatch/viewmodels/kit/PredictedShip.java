package dogwatch.viewmodels.kit;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Message;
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
 * The ship as it will be once the commands in flight have arrived. A panel draws this, so that a control moves at once
 * and quick presses add up.
 */
public final class PredictedShip {
    /** A command that the ship has not confirmed within this time counts as lost or overruled. */
    private static final double PATIENCE_SECONDS = 1;

    private record Sent(RuleCommand command, Object expected, double atSeconds, long atShipMillis) {}

    private final Consumer<ShipCommand> send;
    private final Function<ShipState, Object> controls;
    private final List<Sent> underWay = new ArrayList<>();
    private @Nullable ShipState reported;
    private @Nullable ShipState expected;
    private double seconds;

    /** The function extracts every setting that the panel's commands change, as a value to compare with equals. */
    public PredictedShip(Consumer<ShipCommand> send, Function<ShipState, Object> controls) {
        this.send = send;
        this.controls = controls;
    }

    public ShipState ship() {
        return requireNonNull(expected, "no ship has been shown");
    }

    public void show(ShipState ship) {
        Object settings = controls.apply(ship);
        // Unchanged settings confirm nothing, since the last command may only have put a control back.
        if (reported != null && !settings.equals(controls.apply(reported))) {
            int arrived = underWay.stream().map(Sent::expected).toList().indexOf(settings);
            underWay.subList(0, arrived + 1).clear();
        }
        reported = ship;
        underWay.removeIf(sent -> ShipTime.exactSeconds(ship.now() - sent.atShipMillis()) > PATIENCE_SECONDS);
        replayOn(ship);
    }

    /** Advances time, and returns whether a command timed out, which changes the prediction. */
    public boolean pass(double elapsed) {
        seconds += elapsed;
        boolean lapsed = underWay.removeIf(sent -> seconds - sent.atSeconds() > PATIENCE_SECONDS);
        if (lapsed) {
            replayOn(requireNonNull(reported));
        }
        return lapsed;
    }

    /** Sends a command unless it changes nothing. One that will be refused is sent too, so that the ship says why. */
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

    /** Returns why the ship would refuse the command, or empty if it would carry it out. */
    public static Optional<Message> refusal(ShipState ship, RuleCommand command) {
        try {
            ShipSimulation.apply(ship, command);
            return Optional.empty();
        } catch (RefusedException refused) {
            return Optional.of(refused.why());
        }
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
