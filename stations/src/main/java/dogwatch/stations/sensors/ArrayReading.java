package dogwatch.stations.sensors;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.sensors.CarrierSignal;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.rules.power.PowerRules;
import dogwatch.sim.ship.rules.sensors.SensorRules;
import dogwatch.stations.kit.OrderLimit;
import dogwatch.stations.kit.OrderTag;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.kit.TonedText;
import java.util.Comparator;
import java.util.Optional;

/** The readings and texts that the sensors panel shows for the array and the receiver. */
record ArrayReading(ShipState ship, Texts texts) {
    private static final double NOTICEABLE = 40;
    private static final double NEARLY_HEARD = 75;

    double range() {
        return SensorRules.range(ship);
    }

    /** Says how the present lane changes the range, if it does. */
    TonedText laneEffect() {
        double share = ship.course().lane().sensorRange();
        return share == 1
                ? TonedText.NONE
                : new TonedText(texts.get("scope.lane", Texts.percent(share)), share < 1 ? Tone.CAUTION : Tone.GOOD);
    }

    boolean dead() {
        return range() == 0;
    }

    /** Returns why the scope is not showing everything that it should. */
    TonedText trouble() {
        if (dead()) {
            boolean broken = ship.healthFraction(SystemId.SENSORS)
                    <= ship.power().circuit(SystemId.SENSORS).delivered() / CircuitSetting.NOMINAL;
            return new TonedText(texts.get(broken ? "scope.broken" : "scope.unpowered"), Tone.DANGER);
        } else if (ship.sensors().jammed()) {
            return new TonedText(texts.get("scope.jammed"), Tone.DANGER);
        } else if (ContactReading.ordered(ship)
                .anyMatch(goal -> ship.sensors().contact(goal.contactId()).isEmpty())) {
            return new TonedText(texts.get("scope.missing"), OrderTag.OPEN);
        }
        return TonedText.NONE;
    }

    /** Describes the power that active mode draws, and the range in the other mode. */
    TonedText cost() {
        boolean active = ship.sensors().active();
        long otherRange =
                Math.round(SensorRules.range(ship.withSensors(ship.sensors().withActive(!active))));
        return new TonedText(
                texts.get(
                        active ? "mode.cost.active" : "mode.cost.passive",
                        Math.round(PowerRules.ACTIVE_SENSORS_DRAW),
                        otherRange),
                active ? Tone.CAUTION : Tone.MUTED);
    }

    /** Returns the open order for the sensor mode. If orders conflict, it returns one that is not met. */
    Optional<Condition.Sensing> modeOrder() {
        return ship.orderGoals().stream()
                .filter(Condition.Sensing.class::isInstance)
                .map(Condition.Sensing.class::cast)
                .min(Comparator.comparing(goal -> ship.meets(goal)));
    }

    TonedText attention() {
        double attention = ship.sensors().attention();
        String trend = ship.sensors().active() && !dead() ? "rising" : attention > 0 ? "falling" : "none";
        Tone tone = attention >= NEARLY_HEARD ? Tone.DANGER : attention >= NOTICEABLE ? Tone.CAUTION : Tone.INFO;
        return new TonedText(texts.get("attention." + trend, (long) attention), tone);
    }

    TonedText reception() {
        Sensors sensors = ship.sensors();
        Optional<CarrierSignal> caught =
                sensors.carriers().stream().filter(sensors::tunedTo).findFirst();
        if (caught.isPresent()) {
            return new TonedText(texts.name("spectrum.caught", caught.get().kind()), Tone.GOOD);
        } else if (sensors.jammed()) {
            return new TonedText(texts.get("spectrum.jammed"), Tone.DANGER);
        }
        return sensors.carriers().isEmpty()
                ? new TonedText(texts.get("spectrum.quiet"), Tone.MUTED)
                : new TonedText(texts.get("spectrum.call"), Tone.CAUTION);
    }

    boolean ordered(CarrierSignal carrier) {
        return ship.orderGoals().contains(new Condition.Tuned(carrier.id()));
    }

    /** Describes the power delivered to the sensors or the comms, and any higher level that an order requires. */
    TonedText power(SystemId system) {
        long delivered = Math.round(ship.power().circuit(system).delivered());
        if (ship.system(system).offline()) {
            return new TonedText(texts.get("status.offline"), Tone.DANGER);
        }
        return OrderLimit.on(ship, system, Condition.Measure.POWER).stream()
                .filter(target -> target.floor() && !target.met())
                .findFirst()
                .map(target -> new TonedText(texts.get("power.short", Math.round(target.value())), OrderTag.OPEN))
                .orElse(new TonedText(texts.get("power", delivered), delivered == 0 ? Tone.DANGER : Tone.MUTED));
    }
}
