package dogwatch.sim.ship.rules.gamemaster;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.scenario.StoryPart;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryState;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.outcomes.Effects;
import dogwatch.sim.ship.rules.outcomes.Objectives;
import dogwatch.sim.ship.rules.outcomes.WatchEnd;
import dogwatch.sim.ship.rules.story.Story;
import dogwatch.sim.ship.rules.story.StorySchedule;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries out the game master's commands that steer the story. */
final class StoryControls {
    private static final String QUESTION = "question~";

    private StoryControls() {}

    static void fire(ShipTransaction ship, String eventId) {
        Story.fire(ship, item(ship.state(), eventId).event(), List.of());
    }

    static void delay(ShipTransaction ship, GameMasterCommand.DelayEvent command) {
        RefusedException.unlessWithin(
                Message.of("range.delay"), command.seconds(), 1, GameMasterCommand.DelayEvent.LONGEST);
        StorySchedule.Item item = stillToCome(ship, command.eventId());
        long from = requireNonNullElse(item.at(), ship.now());
        boolean waits = item.status() == StorySchedule.Status.WAITING
                || (item.status() == StorySchedule.Status.SKIPPED
                        && !item.when().isEmpty());
        Story.postpone(ship, new StoryState.Postponed(item.id(), from + ShipTime.millis(command.seconds()), waits));
    }

    static void skip(ShipTransaction ship, String eventId) {
        StoryState story =
                ship.state().story().releasing(stillToCome(ship, eventId).id());
        ship.set(story.withSkipped(Lists.plus(story.skipped(), eventId)));
    }

    static void openDecision(ShipTransaction ship, String id) {
        find("decision", id, ship.scenario().script().decisions(), DecisionPlan::id);
        if (ship.state().decision(id).isPresent()) {
            throw ship.refusal("refused.decision_open", id);
        }
        fire(ship, StoryPart.DECISION.key(id));
    }

    static void setFlag(ShipTransaction ship, GameMasterCommand.SetFlag command) {
        String name = find("flag", command.flag(), StorySchedule.flags(ship.state()), flag -> flag);
        double value = requireNonNullElse(command.value(), 1.0);
        RefusedException.unlessWithin(
                Message.of("range.value"), value, (int) -Condition.NO_LIMIT, (int) Condition.NO_LIMIT);
        ship.set(ship.state().story().withFlag(name, value));
    }

    static void setObjective(ShipTransaction ship, GameMasterCommand.SetObjective command) {
        Objective objective = find(
                "objective", command.objectiveId(), ship.scenario().script().objectives(), Objective::id);
        switch (command.status()) {
            case REVEALED -> Objectives.reveal(ship, objective);
            case CANCELLED -> {
                if (ship.state().progress().met(objective)) {
                    throw ship.refusal("refused.objective_met", objective.title());
                }
                Objectives.cancel(ship, objective);
            }
            case MET, MISSED -> {
                Objectives.reveal(ship, objective);
                Objectives.settle(ship, objective, command.status() == GameMasterCommand.SetObjective.Verdict.MET);
            }
        }
    }

    static void say(ShipTransaction ship, GameMasterCommand.Say command) {
        speaker(ship, command.speaker());
        new Effects(ship, Message.of("cause.master"))
                .run(List.of(new Effect.Say(command.speaker(), line(command.text()), command.to())));
    }

    static void ask(ShipTransaction ship, GameMasterCommand.AskCrew command) {
        int seconds = requireNonNullElse(command.timeLimit(), DecisionPlan.USUAL_TIME_LIMIT);
        RefusedException.unlessWithin(
                Message.of("range.time_limit"),
                seconds,
                DecisionPlan.SHORTEST_TIME_LIMIT,
                GameMasterCommand.DelayEvent.LONGEST);
        RefusedException.unlessWithin(
                Message.of("range.number_of_options"),
                command.options().size(),
                DecisionPlan.FEWEST_OPTIONS,
                DecisionPlan.MOST_OPTIONS);
        List<Option> options = new ArrayList<>();
        for (String words : command.options()) {
            RefusedException.unlessWithin(
                    Message.of("range.length_of_option"),
                    words.strip().length(),
                    1,
                    GameMasterCommand.AskCrew.LONGEST_OPTION);
            options.add(Option.atOnce(Integer.toString(options.size() + 1))
                    .withText(Message.literal(words.strip()))
                    .withPrice(Message.literal("")));
        }
        String speaker = command.speaker();
        int number = Collections.frequency(ship.state().pacing().used(), QUESTION) + 1;
        ship.markUsed(QUESTION);
        OpenDecisions.open(
                ship,
                DecisionPlan.call(
                                QUESTION + number,
                                speaker == null ? Speaker.CAPTAIN : speaker(ship, speaker),
                                Message.literal(line(command.text())),
                                options)
                        .withTimeLimit(seconds));
    }

    static void endWatch(ShipTransaction ship, @Nullable String ending) {
        if (ending != null) {
            find("ending", ending, ship.scenario().script().endings(), StoryEnding::id);
        }
        WatchEnd.completeNow(ship, ending);
    }

    /** Returns a line that the game master has typed, and refuses one that is empty or too long. */
    static String line(String typed) {
        RefusedException.unlessWithin(
                Message.of("range.length_of_message"), typed.strip().length(), 1, GameMasterCommand.Announce.LONGEST);
        return typed.strip();
    }

    private static Speaker speaker(ShipTransaction ship, String id) {
        return find("speaker", id, ship.scenario().speakers(), speaker -> String.valueOf(speaker.id()));
    }

    private static StorySchedule.Item item(ShipState ship, String id) {
        return find("event", id, StorySchedule.of(ship), StorySchedule.Item::id);
    }

    private static StorySchedule.Item stillToCome(ShipTransaction ship, String id) {
        StorySchedule.Item item = item(ship.state(), id);
        if (item.status() == StorySchedule.Status.HAPPENED) {
            throw ship.refusal("refused.happened", id);
        }
        return item;
    }

    private static <T> T find(String kind, String id, List<T> all, Function<T, String> idOf) {
        return all.stream()
                .filter(each -> idOf.apply(each).equals(id))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        RefusedException.Reason.MISSING, Message.of("refused.unknown." + kind, id)));
    }
}
