package dogwatch.app.lights;

import dogwatch.app.format.NameMatcher;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.StoryFlag;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryChoice;
import dogwatch.sim.ship.model.sensors.Contact;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Tests a lights file's conditions on one state of a ship. The file was read without the scenario, so its names are
 * matched here, as forgivingly as a scenario's own. A condition that names something which the ship lacks is false.
 */
final class ShipConditions {
    private final ShipState ship;
    private final Map<Condition, Boolean> answers = new HashMap<>();

    ShipConditions(ShipState ship) {
        this.ship = ship;
    }

    boolean allHold(List<Condition> conditions) {
        return conditions.stream().allMatch(condition -> answers.computeIfAbsent(condition, this::holds));
    }

    private boolean holds(Condition condition) {
        if (condition instanceof Condition.Any any) {
            return any.branches().stream().anyMatch(this::holds);
        } else if (condition instanceof Condition.Not not) {
            return !holds(not.opposite());
        } else if (condition instanceof Condition.OfFlag of) {
            Stream<String> flags = Stream.concat(
                    ship.story().flags().stream().map(StoryFlag::name), ship.scenario().script().flags().stream());
            return holdsFor(of.name(), flags, name -> new Condition.OfFlag(name, of.atLeast(), of.atMost(), null));
        } else if (condition instanceof Condition.OfTask of) {
            return holdsFor(
                    of.taskId(),
                    ship.tasks().stream().map(task -> task.plan().id()),
                    id -> new Condition.OfTask(id, of.is()));
        } else if (condition instanceof Condition.OfIncident of) {
            return holdsFor(
                    of.incidentId(),
                    ship.incidents().stream().map(Incident::id),
                    id -> new Condition.OfIncident(id, of.is()));
        } else if (condition instanceof Condition.OfContact of) {
            return holdsFor(of.contactId(), contacts(), id -> new Condition.OfContact(id, of.is()));
        } else if (condition instanceof Condition.Within near) {
            return holdsFor(near.contactId(), contacts(), id -> new Condition.Within(id, near.kilometres()));
        } else if (condition instanceof Condition.OfDecision of) {
            return NameMatcher.match(
                            of.decisionId(),
                            ship.story().choices().stream()
                                    .map(StoryChoice::decisionId)
                                    .toList())
                    .flatMap(ship.story()::choice)
                    .filter(choice -> of.option() == null
                            || NameMatcher.match(of.option(), List.of(choice.option()))
                                    .isPresent())
                    .isPresent();
        }
        return ship.meets(condition);
    }

    private Stream<String> contacts() {
        return ship.sensors().contacts().stream().map(Contact::id);
    }

    private boolean holdsFor(String typed, Stream<String> known, Function<String, Condition> withName) {
        return NameMatcher.match(typed, known.toList())
                .map(withName)
                .filter(ship::meets)
                .isPresent();
    }
}
