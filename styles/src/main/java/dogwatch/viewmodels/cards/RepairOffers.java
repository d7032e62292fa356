package dogwatch.viewmodels.cards;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.RepairKind;
import dogwatch.sim.ship.rules.outcomes.ManualWork;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import dogwatch.sim.ship.rules.repairs.StartedRepairs;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The repairs that a station's player can start, with their prices. */
public record RepairOffers(Station station, ShipState ship) {
    public List<SystemId> systems() {
        return Stream.of(SystemId.values())
                .filter(system -> system.station() == station)
                .toList();
    }

    /** Returns the systems that a repair would help, the worst first. */
    public List<SystemId> damaged() {
        return systems().stream()
                .filter(system -> ship.system(system).offline()
                        || ship.system(system).value() < SystemState.FULL
                        || StartedRepairs.hasSomethingToReclaim(ship, system))
                .sorted(Comparator.comparingDouble(ship::healthFraction))
                .toList();
    }

    /** Returns the next damaged system in the card's order, wrapping round at the end. */
    public SystemId after(SystemId current) {
        List<SystemId> inOrder = damaged().stream().sorted().toList();
        return inOrder.stream()
                .filter(system -> system.compareTo(current) > 0)
                .findFirst()
                .orElse(inOrder.isEmpty() ? current : inOrder.get(0));
    }

    public List<Choice> choices(SystemId system, ShipView view, Texts texts) {
        return Stream.of(RepairKind.values())
                .map(repair -> {
                    Optional<Message> obstacle = StartedRepairs.obstacle(ship, system, repair);
                    boolean priced = repair.usesAPart() || obstacle.isEmpty();
                    return new Choice(
                            "repair-" + Keys.of(repair),
                            texts.get("repair.named", texts.name("repair", repair), texts.name("system", system)),
                            priced ? price(system, repair, view, texts) : "",
                            obstacle.map(texts::get).orElse(""),
                            false,
                            "",
                            new CrewCommand.StartRepair(system, repair));
                })
                .toList();
    }

    private String price(SystemId system, RepairKind repair, ShipView view, Texts texts) {
        TaskPlan plan = StartedRepairs.plan(ship, system, repair);
        double health = ship.system(system).value();
        String byHand = Texts.clock(ManualWork.secondsFor(ship, plan));
        List<String> terms = new ArrayList<>();
        terms.add(texts.get(
                "repair.gain",
                Math.round(health),
                Math.round(Math.min(SystemState.FULL, health + repair.gainFrom(health)))));
        if (ship.system(system).offline()) {
            terms.add(texts.get("repair.online"));
        }
        terms.add(
                plan.game().filter(view::offers).isPresent()
                        ? texts.get(
                                "repair.level",
                                TaskAttempts.difficultyFor(
                                        ship, plan, ship.post(station).holder()),
                                byHand)
                        : texts.get("repair.by_hand", byHand));
        if (repair.usesAPart()) {
            terms.add(texts.get("repair.part"));
        }
        if (repair == RepairKind.OVERHAUL) {
            terms.add(texts.get("repair.down", texts.name("system", StartedRepairs.downFor(system))));
            if (StartedRepairs.hasSomethingToReclaim(ship, system)) {
                terms.add(texts.name("repair.reclaims", system));
            }
        }
        return String.join(" ", terms);
    }
}
