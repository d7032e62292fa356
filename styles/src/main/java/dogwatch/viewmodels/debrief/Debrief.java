package dogwatch.viewmodels.debrief;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryChoice;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.hands.HandTally;
import dogwatch.sim.ship.rules.outcomes.WatchVerdict;
import dogwatch.styles.text.Texts;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The summary of a finished watch.
 *
 * @param entries the tasks that are credited to someone, in the order in which they ended
 * @param tallies one for each person credited, highest points first
 */
public record Debrief(ShipState ship, List<Entry> entries, List<Tally> tallies) {
    /** One finished task. Times are in milliseconds from the start of the watch. */
    public record Entry(Task task, Task.Credit credit, long endedAt) {
        public boolean done() {
            return task.status() == TaskStatus.SUCCEEDED;
        }

        public Optional<Task.Played> game() {
            return Optional.ofNullable(credit.game());
        }

        public Outcome outcome() {
            return game().map(Task.Played::outcome).orElse(done() ? Outcome.SUCCESS : Outcome.FAILURE);
        }

        public boolean order() {
            return task.plan().order().isPresent();
        }
    }

    /** The tasks credited to one player or crew member, and what they did as a hand. */
    public record Tally(String name, List<Entry> entries, HandTally asAHand) {
        public Tally(String name, List<Entry> entries) {
            this(name, entries, HandTally.none(name));
        }

        public int points() {
            return entries.stream()
                            .mapToInt(entry -> entry.credit().shareOf(name))
                            .sum()
                    + asAHand.points();
        }

        public long count(Predicate<Entry> which) {
            return entries.stream().filter(which).count();
        }

        public long missed() {
            return count(entry -> !entry.done());
        }

        /** Says what they did: a line for their tasks, and one for their deeds as a hand. */
        public List<String> inWords(Texts texts) {
            IntSummaryStatistics games = gameScores();
            String tasks = texts.get(
                    games.getCount() == 0 ? "debrief.tally" : "debrief.tally_games",
                    count(Entry::done),
                    missed(),
                    games.getCount(),
                    Math.round(games.getAverage()));
            return Stream.concat(Stream.of(tasks).filter(words -> !entries.isEmpty()), deeds(asAHand, texts).stream())
                    .toList();
        }

        /** Says what someone did as a hand, leaving out what they did none of. */
        private static Optional<String> deeds(HandTally tally, Texts texts) {
            String deeds = Stream.of(
                            Map.entry("repairs", tally.repairs()),
                            Map.entry("rounds", tally.rounds()),
                            Map.entry("chores", tally.chores()),
                            Map.entry("fires", tally.fires()),
                            Map.entry("breaches", tally.breaches()),
                            Map.entry("rescues", tally.rescues()),
                            Map.entry("missed", tally.missed()))
                    .filter(deed -> deed.getValue() > 0)
                    .map(deed -> texts.get("debrief.hand." + deed.getKey(), deed.getValue()))
                    .collect(Collectors.joining(", "));
            return deeds.isEmpty() ? Optional.empty() : Optional.of(texts.get("debrief.hand", deeds));
        }

        public IntSummaryStatistics gameScores() {
            return entries.stream()
                    .flatMap(entry -> entry.game().stream())
                    .mapToInt(Task.Played::score)
                    .summaryStatistics();
        }
    }

    public static Debrief of(ShipState ship) {
        List<Entry> entries = ship.tasks().stream()
                .filter(task -> task.credit() != null)
                .map(task -> new Entry(task, requireNonNull(task.credit()), requireNonNull(task.completedAt())))
                .sorted(Comparator.comparingLong(Entry::endedAt))
                .toList();
        List<Tally> tallies = Stream.concat(
                        entries.stream().flatMap(entry -> entry.credit().everyone().stream()),
                        ship.hands().tallies().stream().map(HandTally::name))
                .distinct()
                .map(name -> new Tally(
                        name,
                        entries.stream()
                                .filter(entry -> entry.credit().everyone().contains(name))
                                .toList(),
                        ship.hands().tallyOf(name)))
                .sorted(Comparator.comparingInt(Tally::points).reversed())
                .toList();
        return new Debrief(ship, entries, tallies);
    }

    public WatchVerdict verdict() {
        return WatchVerdict.of(ship);
    }

    /** Returns the outcome whose colour and sign go with the verdict. */
    public Outcome outcome() {
        return switch (verdict()) {
            case WON -> Outcome.SUCCESS;
            case MISSED, STORY_LOST -> Outcome.PARTIAL;
            case LOST, CREW_LOST -> Outcome.FAILURE;
        };
    }

    /** Says what decided the watch. */
    public String why(Texts texts) {
        String clock = Texts.clock(ShipTime.seconds(ship.now()));
        if (ship.standing() == ShipState.Standing.LOST) {
            return texts.get("debrief.why.lost", clock, lastBlow());
        } else if (ship.standing() == ShipState.Standing.CREW_LOST) {
            return texts.get("debrief.why.crew_lost", clock);
        }
        return Stream.concat(
                        Stream.of(whyCompleted(texts, clock)),
                        decisiveChoice().map(choice -> texts.get("debrief.why.choice", choice.answer())).stream())
                .collect(Collectors.joining(" "));
    }

    private String whyCompleted(Texts texts, String clock) {
        List<Objective> required = Lists.without(ship.objectives(), Objective::optional);
        List<Objective> missed = Lists.without(required, ship.progress()::met);
        if (verdict() == WatchVerdict.MISSED) {
            return texts.get(
                    missed.size() == 1 ? "debrief.why.missed" : "debrief.why.missed_more",
                    missed.get(0).title(),
                    missed.size() - 1);
        } else if (verdict() == WatchVerdict.STORY_LOST || !missed.isEmpty()) {
            return texts.get("debrief.why.story", clock);
        }
        return texts.get(
                required.isEmpty() ? "debrief.why.plain" : "debrief.why.all_met",
                Math.round(ship.system(SystemId.HULL).value()));
    }

    /** Returns the last of the decisions that led to the story's ending, if any did. */
    private Optional<StoryChoice> decisiveChoice() {
        return ship.story().choices().stream()
                .filter(StoryChoice::ledToTheEnding)
                .reduce((earlier, later) -> later);
    }

    /** Returns the scenario's last words. They are empty if the story has an ending, which is told instead. */
    public String epilogue() {
        Script.Epilogue words = ship.ending().isPresent()
                ? Script.blank().epilogue()
                : ship.scenario().script().epilogue();
        return verdict() == WatchVerdict.WON ? words.won() : words.lost();
    }

    private Message lastBlow() {
        Message cause = Message.literal(ship.scenario().name());
        for (ShipState.LogEntry entry : ship.log()) {
            if (entry.event() instanceof ShipEvent.HealthChanged change && change.system() == SystemId.HULL) {
                cause = requireNonNullElse(change.cause(), cause);
            }
        }
        return cause;
    }
}
