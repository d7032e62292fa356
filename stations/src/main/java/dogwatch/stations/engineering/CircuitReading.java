package dogwatch.stations.engineering;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.power.Circuit;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.RefitEffects;
import dogwatch.sim.ship.rules.power.Heat;
import dogwatch.sim.ship.rules.power.PowerRules;
import dogwatch.sim.ship.rules.sensors.SensorRules;
import dogwatch.sim.ship.rules.threats.Impacts;
import dogwatch.stations.kit.OrderLimit;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.cards.ConditionText;
import dogwatch.viewmodels.kit.TonedText;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The readings and texts that the engineering panel shows for one circuit. */
record CircuitReading(ShipState ship, SystemId system, Texts texts) {
    /** The heat at which a circuit starts to steam. */
    static final double HOT = 75;

    private static final double WARM = 40;
    private static final double SOON_SECONDS = 15;
    private static final double LONGEST_COUNT_SECONDS = 99;

    Circuit circuit() {
        return ship.power().circuit(system);
    }

    CircuitSetting setting() {
        return circuit().setting();
    }

    boolean offline() {
        return ship.cutOff(system);
    }

    boolean live() {
        return circuit().delivered() > 0;
    }

    boolean burning() {
        return ship.interior().room(Compartment.housing(system)).burning();
    }

    TonedText figure() {
        if (offline() || setting().open()) {
            return new TonedText(texts.get("circuit.off"), Tone.MUTED);
        }
        return new TonedText(
                texts.get("percent", setting().power()),
                setting().power() > CircuitSetting.NOMINAL ? Tone.EMBER : Tone.CAUTION);
    }

    /** Returns why the circuit's draw differs from its fader setting, if it does. */
    TonedText delivery() {
        if (ship.downForOverhaul().contains(system) && offline()) {
            return new TonedText(texts.get("circuit.overhaul"), Tone.CAUTION);
        } else if (offline()) {
            return new TonedText(texts.get("circuit.offline"), Tone.DANGER);
        } else if (setting().open()) {
            return new TonedText(texts.get("circuit.cut", setting().power()), Tone.MUTED);
        } else if (Math.round(circuit().delivered()) < setting().power()) {
            return new TonedText(
                    texts.get("circuit.starved", Math.round(circuit().delivered())), Tone.DANGER);
        } else if (system == SystemId.SENSORS && ship.sensors().active()) {
            return new TonedText(texts.get("circuit.active", Math.round(PowerRules.ACTIVE_SENSORS_DRAW)), Tone.INFO);
        } else if (system == SystemId.ENGINES && ship.refits().running(Refit.AFTERBURNER)) {
            return new TonedText(texts.name("refit", Refit.AFTERBURNER), Tone.EMBER);
        }
        return TonedText.NONE;
    }

    /** Returns the word beside the health figure, which also says what is harming or limiting the system. */
    TonedText condition() {
        if (burning()) {
            return new TonedText(texts.get("circuit.fire"), Tone.DANGER);
        } else if (ship.refits().bypasses(system)) {
            return new TonedText(texts.get("circuit.bypassed"), Tone.GOOD);
        }
        return ship.interior().halves(system)
                ? new TonedText(texts.get("circuit.halved"), Tone.CAUTION)
                : new TonedText(texts.get("circuit.health"), Tone.MUTED);
    }

    TonedText heat() {
        OptionalDouble left = Heat.secondsToOverheat(ship, circuit());
        if (ship.refits().chills(system)) {
            return new TonedText(texts.name("refit", Refit.HEAT_SINK), Tone.INFO);
        } else if (circuit().overheated()) {
            return new TonedText(texts.get("heat.over"), Tone.DANGER);
        } else if (left.isEmpty() && circuit().heat() < WARM) {
            return new TonedText(texts.get("heat.cool"), Tone.MUTED);
        } else if (left.isEmpty()) {
            return new TonedText(texts.get(Heat.rate(ship, circuit()) < 0 ? "heat.falling" : "heat.steady"), Tone.INFO);
        } else if (left.getAsDouble() > LONGEST_COUNT_SECONDS) {
            return new TonedText(texts.get("heat.creeping"), Tone.MUTED);
        }
        return new TonedText(
                texts.get("heat.rising", Math.round(Math.ceil(left.getAsDouble()))),
                left.getAsDouble() <= SOON_SECONDS ? Tone.DANGER : Tone.CAUTION);
    }

    /** Describes what the system's output gives the ship, such as speed or sensor range. */
    String benefit() {
        double output = ship.output(system);
        Object figure = switch (system) {
            case ENGINES -> Texts.decimal(RefitEffects.speed(ship));
            case SHIELDS -> Texts.percent(1 - Impacts.throughShields(ship));
            case SENSORS -> Math.round(SensorRules.range(ship));
            case COMMS -> Texts.percent(SensorRules.throughJamming(ship));
            default -> Texts.percent(output);
        };
        return texts.get("buys." + Keys.of(system), figure);
    }

    /** Returns a warning of the first known strike aimed at this system, if there is one. */
    TonedText threat() {
        for (Contact contact : ship.sensors().warnings()) {
            Strike strike = contact.strike();
            ContactKind kind = contact.kind();
            if (strike != null && kind != null && strike.system() == system) {
                boolean harmless = kind == ContactKind.FLARE && setting().open();
                String key = harmless ? "circuit.threat.safe" : "circuit.threat";
                return new TonedText(
                        texts.get(key, texts.name("contact", kind), ShipTime.secondsLeft(strike.at() - ship.now())),
                        harmless ? Tone.GOOD : Tone.DANGER);
            }
        }
        return TonedText.NONE;
    }

    List<OrderLimit> targets(Condition.Measure measure) {
        return OrderLimit.on(ship, system, measure);
    }

    /** Returns the open order for this breaker, which an order for power implies. If orders conflict, it returns one that is not met. */
    Optional<Condition.Breaker> breakerOrder() {
        return ship.orderGoals().stream()
                .map(goal -> ConditionText.switchedOff(goal, ship)
                        .<Condition>map(off -> new Condition.Breaker(off, false))
                        .orElse(goal))
                .filter(Condition.Breaker.class::isInstance)
                .map(Condition.Breaker.class::cast)
                .filter(goal -> goal.system() == system)
                .min(Comparator.comparing(goal -> ship.meets(goal)));
    }
}
