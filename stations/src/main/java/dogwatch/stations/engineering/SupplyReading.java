package dogwatch.stations.engineering;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.power.PowerFlow;
import dogwatch.sim.ship.rules.power.PowerRules;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.kit.TonedText;
import java.util.OptionalDouble;

/** The readings and texts that the engineering panel shows for the reactor, the grid and the battery. */
record SupplyReading(ShipState ship, Texts texts) {
    /** The seconds for which a full battery can supply one percent of power. */
    private static final double BATTERY_SECONDS = PowerRules.BATTERY_CAPACITY;

    private static final double LOW_BATTERY_SECONDS = 15;

    PowerFlow flow() {
        return ship.power().flow();
    }

    /** Returns the demand as a percentage of the power that can be drawn indefinitely. */
    TonedText load() {
        return new TonedText(
                texts.get("percent", Texts.percent(flow().demand() / flow().steady())),
                flow().brownout() ? Tone.DANGER : draining() ? Tone.EMBER : Tone.TEXT);
    }

    /** Returns the headline shown above the bus. */
    TonedText summary() {
        PowerFlow flow = flow();
        long demand = Math.round(flow.demand());
        if (flow.brownout()) {
            return new TonedText(
                    texts.get(
                            "supply.brownout",
                            demand,
                            Math.round(flow.supply()),
                            Texts.percent(flow.supply() / flow.demand())),
                    Tone.DANGER);
        } else if (draining()) {
            return new TonedText(
                    texts.get("supply.battery", demand, Math.round(flow.reactor()), Math.round(-flow.charging())),
                    Tone.EMBER);
        }
        return new TonedText(
                texts.get("supply.spare", demand, Math.round(flow.steady()), Math.round(flow.steady() - flow.demand())),
                Tone.MUTED);
    }

    /** Returns the seconds until the battery is flat, or empty if it is not draining. */
    OptionalDouble secondsToFlat() {
        return draining()
                ? OptionalDouble.of(ship.power().battery() / Gauge.FULL * BATTERY_SECONDS / -flow().charging())
                : OptionalDouble.empty();
    }

    TonedText battery() {
        long percent = Math.round(ship.power().battery());
        OptionalDouble left = secondsToFlat();
        if (flow().charging() > 0) {
            return new TonedText(texts.get("battery.charging", percent), Tone.GOOD);
        } else if (percent == 0) {
            return new TonedText(texts.get("battery.flat"), Tone.DANGER);
        } else if (left.isPresent()) {
            String time = Texts.clock(Math.round(left.getAsDouble()));
            return new TonedText(
                    texts.get("battery.draining", percent, time),
                    left.getAsDouble() < LOW_BATTERY_SECONDS ? Tone.DANGER : Tone.EMBER);
        }
        return percent == Gauge.FULL
                ? new TonedText(texts.get("battery.full", percent), Tone.GOOD)
                : new TonedText(texts.get("battery.idle", percent), Tone.CAUTION);
    }

    TonedText coolant() {
        int free = ship.power().freeCoolant();
        int usable = ship.power().coolantUnits();
        int isolated = Power.COOLANT_UNITS - usable;
        return new TonedText(
                texts.get(isolated > 0 ? "coolant.isolated" : "coolant.free", free, usable, isolated),
                free == 0 ? Tone.DANGER : Tone.INFO);
    }

    /** Returns the limit set by the health of the reactor, grid or coolant. It is red if it causes a brownout. */
    TonedText limit(SystemId system) {
        PowerFlow flow = flow();
        boolean gridIsFull = flow.supply() >= flow.gridLimit();
        long figure = switch (system) {
            case REACTOR -> Math.round(flow.reactor());
            case POWER_GRID -> Math.round(flow.gridLimit());
            default -> Texts.percent(ship.healthFraction(system));
        };
        boolean binding = flow.brownout() && system == (gridIsFull ? SystemId.POWER_GRID : SystemId.REACTOR);
        if (ship.downForOverhaul().contains(system)) {
            return new TonedText(texts.get("limit.overhaul", figure), Tone.CAUTION);
        } else if (ship.system(system).offline()) {
            return new TonedText(texts.get("limit.offline", figure), Tone.DANGER);
        } else if (ship.interior().halves(system)) {
            return new TonedText(texts.get("limit.halved", figure), binding ? Tone.DANGER : Tone.CAUTION);
        }
        return new TonedText(texts.get("limit." + Keys.of(system), figure), binding ? Tone.DANGER : Tone.MUTED);
    }

    private boolean draining() {
        return flow().charging() < 0;
    }
}
