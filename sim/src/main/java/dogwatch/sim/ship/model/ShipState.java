package dogwatch.sim.ship.model;

import static java.util.Objects.requireNonNullElseGet;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.RepairGame;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SkippedByUndo;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.course.Course;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandSeats;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.refits.RefitState;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Sensors;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The whole ship at one moment: what panels draw, and what is saved.
 *
 * @param now milliseconds into the watch
 * @param eventsRun how many of the scenario's timed events have happened
 * @param downForOverhaul the systems that are offline only because an overhaul is under way
 * @param decisions the calls and the fork that wait for an answer, oldest first
 * @param activeIncidents the incidents that are at work on the ship
 * @param repairGames the games that the host can deal as repairs
 * @param log the latest entries, oldest first
 */
@RecordBuilder
public record ShipState(
        Scenario scenario,
        long seed,
        WatchDifficulty difficulty,
        long now,
        int eventsRun,
        Standing standing,
        @SkippedByUndo Posture posture,
        @SkippedByUndo double glitchIntensity,
        @SkippedByUndo List<SystemState> systems,
        Power power,
        Sensors sensors,
        Interior interior,
        Course course,
        Supplies supplies,
        RefitState refits,
        List<SystemId> downForOverhaul,
        @SkippedByUndo List<Incident> incidents,
        @SkippedByUndo List<ActiveIncident> activeIncidents,
        @SkippedByUndo List<Task> tasks,
        @SkippedByUndo List<Decision> decisions,
        List<CrewPost> posts,
        @SkippedByUndo HandSeats hands,
        CrewHabits habits,
        WatchProgress progress,
        StoryState story,
        Pacing pacing,
        GameMasterSettings moderation,
        @SkippedByUndo List<RepairGame> repairGames,
        @SkippedByUndo List<LogEntry> log)
        implements ShipStateBuilder.With {
    private static final int LOG_LENGTH = 100;

    /** Whether the watch is still running, or how it ended. */
    public enum Standing {
        RUNNING,
        COMPLETED,
        /** The hull has been destroyed. */
        LOST,
        /** Every crew member is down. */
        CREW_LOST
    }

    /** One event in the log. Entries are numbered from 1 through the watch. */
    public record LogEntry(int number, long at, ShipEvent event) {}

    public ShipState {
        systems = List.copyOf(systems);
        incidents = List.copyOf(incidents);
        activeIncidents = List.copyOf(activeIncidents);
        tasks = TaskList.of(tasks);
        decisions = List.copyOf(decisions);
        downForOverhaul = List.copyOf(downForOverhaul);
        posts = List.copyOf(posts);
        repairGames = List.copyOf(repairGames);
        log = List.copyOf(log);
    }

    /** The ship before anything has happened to it. */
    public static ShipState fresh(Scenario scenario, long seed, WatchDifficulty difficulty) {
        Script script = scenario.script();
        Power power = Power.cruising(script.start().battery());
        return new ShipState(
                scenario,
                seed,
                difficulty,
                0,
                0,
                Standing.RUNNING,
                scenario.posture(),
                scenario.glitchIntensity(),
                scenario.systems(),
                power,
                Sensors.CLEAR,
                Interior.fresh(script.start().reserve()),
                Course.START,
                Supplies.atTheStartOf(script),
                RefitState.UNUSED,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Stream.of(Station.values())
                        .map(station -> CrewPost.opening(station, ShipTime.millis(script.opensAt(station))))
                        .toList(),
                HandSeats.FREE,
                new CrewHabits(power.settings(), false, List.of(), scenario.posture()),
                WatchProgress.START,
                StoryState.START,
                Pacing.START,
                GameMasterSettings.NONE,
                List.of(),
                List.of());
    }

    /** Returns the ship without the contact details that the station does not know. Null means what everyone knows. */
    public ShipState seenFrom(@Nullable Station station) {
        if (sensors.contacts().isEmpty()) {
            return this;
        }
        Sensors seen = sensors.seenFrom(station);
        return withSensors(seen.withContacts(Lists.without(seen.contacts(), this::leftBehind)));
    }

    /** Whether a contact that has faded from the scope is too far off to stay on Command's chart, and is not wanted. */
    private boolean leftBehind(Contact contact) {
        return contact.track().range() > Sensors.HORIZON
                && !contact.visible()
                && !contact.warned()
                && !contact.id().equals(course.heading().contactId())
                && Stream.concat(
                                orderGoals().stream(),
                                objectives().stream()
                                        .filter(objective ->
                                                progress.of(objective).isEmpty())
                                        .flatMap(objective -> objective.conditions().stream()))
                        .noneMatch(goal ->
                                goal.contact().filter(contact.id()::equals).isPresent());
    }

    /** Returns the ship with the entries added to its log, of which only the latest are kept. */
    public ShipState logging(List<LogEntry> entries) {
        if (entries.isEmpty()) {
            return this;
        }
        List<LogEntry> all = new ArrayList<>(log);
        all.addAll(entries);
        return withLog(all.subList(Math.max(0, all.size() - LOG_LENGTH), all.size()));
    }

    public boolean fitted(Refit refit) {
        return scenario.script().refits().contains(refit);
    }

    /** Returns the refits aboard whose controls are at that station. */
    public List<Refit> refitsAt(Station station) {
        return Stream.of(Refit.values())
                .filter(refit -> refit.station() == station && fitted(refit))
                .toList();
    }

    /** Returns how many contacts Sensors can lock at once. */
    public int locks() {
        return Sensors.LOCKS + (fitted(Refit.THIRD_LOCK) ? 1 : 0);
    }

    /** Whether Command knows who is in which room, from a recent report or over the intercom. */
    public boolean roomsKnown() {
        return course.roomsKnown(now) || fitted(Refit.INTERCOM);
    }

    /** Whether a system can take no power, because it is offline and has not been bypassed. */
    public boolean cutOff(SystemId id) {
        return system(id).offline() && !refits.bypasses(id);
    }

    public boolean running() {
        return standing == Standing.RUNNING;
    }

    /** Whether the watch is over and was won. The story's ending decides that if there is one, and else the objectives. */
    public boolean won() {
        boolean ended = scenario.script().endless() ? !running() : standing == Standing.COMPLETED;
        return ended && ending().map(StoryEnding::won).orElseGet(this::objectivesMet);
    }

    /** Whether every objective that the watch cannot be won without has been met. */
    public boolean objectivesMet() {
        return objectives().stream().allMatch(objective -> objective.optional() || progress.met(objective));
    }

    /** Whether a lone player's ship stands still while they play a game, as it does on Easy and in a lesson. */
    public boolean waitsForGames() {
        return difficulty == WatchDifficulty.EASY || scenario.script().teaches();
    }

    /** Returns how well a system works, from 0 to 1: its health, halved if its room is abandoned, and 0 while offline. A bypassed one works as new. */
    public double healthFraction(SystemId id) {
        if (refits.bypasses(id)) {
            return 1;
        }
        SystemState system = system(id);
        double health = system.offline() ? 0 : system.value() / SystemState.FULL;
        return interior.halves(id) ? health / 2 : health;
    }

    /** Power times health, from 0 to 2. A system with no circuit of its own always has full power. */
    public double output(SystemId id) {
        return healthFraction(id)
                * (Power.CONSUMERS.contains(id) ? power.circuit(id).delivered() / CircuitSetting.NOMINAL : 1);
    }

    /** Returns the objectives that count, which are those that the crew know of and that have not been cancelled. */
    public List<Objective> objectives() {
        return Lists.without(
                scenario.script().objectives(),
                objective -> (objective.hidden() && !story.revealed().contains(objective.id()))
                        || story.cancelled().contains(objective.id()));
    }

    /** Returns the plan that the director now follows, or null if the watch has no director. */
    public @Nullable DirectorPlan director() {
        return story.director() != null ? story.director() : scenario.script().director();
    }

    /** Returns the story's ending, once the watch is over and if it has one. */
    public Optional<StoryEnding> ending() {
        return Optional.ofNullable(story.ending()).filter(id -> !running()).flatMap(scenario::ending);
    }

    public Optional<CrewPost> postOf(String player) {
        return posts.stream().filter(post -> player.equals(post.player())).findFirst();
    }

    /** Returns the names of the players who hold a seat. */
    public List<String> playerNames() {
        return Stream.concat(
                        posts.stream().map(CrewPost::player),
                        hands.seats().stream().map(HandSeat::player))
                .flatMap(Stream::ofNullable)
                .toList();
    }

    /** Whether the player holds a station or a hand. */
    public boolean seated(String player) {
        return playerNames().contains(player);
    }

    public long players() {
        return playerNames().size();
    }

    public Optional<Task> task(String id) {
        return tasks.stream().filter(task -> task.id().equals(id)).findFirst();
    }

    public Optional<Task> taskOfAttempt(String attemptId) {
        return tasks.stream()
                .filter(task -> task.work() instanceof Task.Attempt attempt
                        && attempt.id().equals(attemptId))
                .findFirst();
    }

    public List<Task> openTasks() {
        return TaskList.of(tasks).open();
    }

    public Optional<Decision> decision(String id) {
        return decisions.stream().filter(decision -> decision.id().equals(id)).findFirst();
    }

    public Optional<Incident> incident(String id) {
        return incidents.stream().filter(incident -> incident.id().equals(id)).findFirst();
    }

    public List<Incident> incidentsInForce() {
        return incidents.stream()
                .filter(incident -> incident.status() == Incident.Status.ACTIVE)
                .toList();
    }

    /** Returns the crew members whom nobody holds, and who are not down or doing a task by hand. */
    public List<CrewMember> freeCrew() {
        return CrewMember.ALL.stream()
                .filter(member -> hands.heldAs(member.name()).isEmpty()
                        && manualTaskOf(member.name()).isEmpty()
                        && !interior.person(member.name()).down())
                .toList();
    }

    /** The task that a crew member is doing by hand. */
    public Optional<Task> manualTaskOf(String name) {
        for (Task task : openTasks()) {
            if (task.work() instanceof Task.ByHand && name.equals(task.claimedBy())) {
                return Optional.of(task);
            }
        }
        return Optional.empty();
    }

    /** Counts the tasks with that status, leaving out withdrawn ones. */
    public long count(TaskStatus status) {
        return tasks.stream()
                .filter(task -> task.status() == status && !task.withdrawn())
                .count();
    }

    public SystemState system(SystemId id) {
        return Lists.find(systems, system -> system.id() == id);
    }

    public CrewPost post(Station station) {
        return Lists.find(posts, post -> post.station() == station);
    }

    public double gauge(Gauge gauge) {
        return switch (gauge) {
            case BATTERY -> power.battery();
            case RESERVE -> interior.reserve();
            case ATTENTION -> sensors.attention();
            case DISTANCE -> progress.distance();
            case AIR -> requireNonNullElseGet(hands.airReported(), interior::airQuality);
            case CREW ->
                interior.people().stream().mapToDouble(Person::health).min().orElse(0);
            case TIME -> ShipTime.exactSeconds(now);
            case IDENTIFIED -> sensors.identified();
            case MORALE -> supplies.morale();
            case PAY -> supplies.pay();
            case PARTS -> supplies.allParts();
        };
    }

    public boolean meets(Condition condition) {
        return Conditions.holds(condition, this);
    }

    public boolean meetsAll(List<Condition> conditions) {
        return conditions.stream().allMatch(this::meets);
    }

    /** Whether the current state decides the objective early, by meeting a "once" one or breaking an "always" one. */
    public boolean decides(Objective objective) {
        return objective.judged() != Objective.Judged.END
                && meetsAll(objective.conditions()) == (objective.judged() == Objective.Judged.ONCE);
    }

    /** The goals of every open order. */
    public List<Condition> orderGoals() {
        return openTasks().stream()
                .flatMap(task -> task.plan().goals().stream())
                .toList();
    }
}
