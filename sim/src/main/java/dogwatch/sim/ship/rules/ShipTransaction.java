package dogwatch.sim.ship.rules;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.GameMasterSettings;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.Pacing;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.model.course.Course;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandSeats;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.refits.RefitState;
import dogwatch.sim.ship.model.sensors.Sensors;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The ship while the rules are changing it, with the log entries so far. After a refusal it is simply thrown away. */
public final class ShipTransaction {

    private static final double MILLIONTHS = 1e6;

    private final List<ShipState.LogEntry> entries = new ArrayList<>();
    private final Queue<FollowUp> followUps = new ArrayDeque<>();
    private ShipState state;

    public ShipTransaction(ShipState before) {
        state = before;
    }

    public Transition finish() {
        return new Transition(state.logging(entries), entries);
    }

    /** Makes the change whole or not at all, and says whether it was made. */
    public boolean tryTo(ShipChange change) {
        ShipState before = state;
        int logged = entries.size();
        try {
            change.applyTo(this);
            return true;
        } catch (RefusedException refused) {
            state = before;
            followUps.clear();
            entries.subList(logged, entries.size()).clear();
            return false;
        }
    }

    public ShipState state() {
        return state;
    }

    public Scenario scenario() {
        return state.scenario();
    }

    public long now() {
        return state.now();
    }

    /** Whether anything has been logged, apart from what the AI crew have said. */
    public boolean eventful() {
        return entries.stream()
                .map(ShipState.LogEntry::event)
                .anyMatch(event -> !(event instanceof ShipEvent.CrewSaid || event instanceof ShipEvent.Remarked));
    }

    /** Returns what has been logged in the present step, oldest first. */
    public List<ShipEvent> events() {
        int first = entries.size();
        while (first > 0 && entries.get(first - 1).at() == now()) {
            first--;
        }
        return entries.subList(first, entries.size()).stream()
                .map(ShipState.LogEntry::event)
                .toList();
    }

    /** Makes a change, and returns what it logged. */
    public List<ShipEvent> eventsOf(Runnable change) {
        int before = entries.size();
        change.run();
        return entries.subList(before, entries.size()).stream()
                .map(ShipState.LogEntry::event)
                .toList();
    }

    /** Notes that a routine order, a call or a remark has come, so that it does not come again. */
    public void markUsed(String id) {
        set(state.pacing().withUsed(Lists.plus(state.pacing().used(), id)));
    }

    /** Lets consoles download a picture or a sound of the scenario's, now that the story has come to it. */
    public void allowMedia(@Nullable String name) {
        List<String> shown = state.story().mediaShown();
        if (name != null && !shown.contains(name)) {
            set(state.story().withMediaShown(Lists.plus(shown, name)));
        }
    }

    /** Returns a generator that depends only on the seed, the name and the time, so that none has to be saved. */
    public Rng rng(String name) {
        return new Rng(state.seed()).split(name + "@" + now());
    }

    public void log(ShipEvent event) {
        List<ShipState.LogEntry> log = state.log();
        int earlier = log.isEmpty() ? 0 : log.get(log.size() - 1).number();
        entries.add(new ShipState.LogEntry(earlier + entries.size() + 1, now(), event));
    }

    public void note(NoteKind noteKind, String key, Object... args) {
        log(new ShipEvent.Noted(noteKind, Message.of(key, args)));
    }

    /** Says, once in a watch, that a limit has been reached. */
    public void noteCap(String key, int limit) {
        Pacing pacing = state.pacing();
        if (!pacing.capsReached().contains(key)) {
            set(pacing.withCapsReached(Lists.plus(pacing.capsReached(), key)));
            note(NoteKind.PLAIN, key, limit);
        }
    }

    public Message name(SystemId system) {
        return Message.name("system", system);
    }

    public Message name(Compartment room) {
        return Message.name("room", room);
    }

    public Message name(Station station) {
        return Message.name("station", station);
    }

    public RefusedException refusal(String key, Object... args) {
        return new RefusedException(Message.of(key, args));
    }

    public void update(UnaryOperator<ShipState> change) {
        state = change.apply(state);
    }

    public void set(Power power) {
        state = state.withPower(power);
    }

    public void set(Sensors sensors) {
        state = state.withSensors(sensors);
    }

    public void set(Interior interior) {
        state = state.withInterior(interior);
    }

    public void set(Course course) {
        state = state.withCourse(course);
    }

    public void set(Supplies supplies) {
        state = state.withSupplies(supplies);
    }

    public void set(RefitState refits) {
        state = state.withRefits(refits);
    }

    public void set(Room room) {
        set(state.interior().with(room));
    }

    public void set(CrewPost post) {
        state = state.withPosts(Lists.replacing(state.posts(), old -> old.station() == post.station(), post));
    }

    public void set(HandSeats hands) {
        state = state.withHands(hands);
    }

    public void set(HandSeat seat) {
        set(state.hands().with(seat));
    }

    public void set(WatchProgress progress) {
        state = state.withProgress(progress);
    }

    public void set(StoryState story) {
        state = state.withStory(story);
    }

    public void set(Pacing pacing) {
        state = state.withPacing(pacing);
    }

    public void set(GameMasterSettings gameMasterSettings) {
        state = state.withModeration(gameMasterSettings);
    }

    public void put(Task task) {
        state = state.withTasks(Lists.replacing(state.tasks(), old -> old.id().equals(task.id()), task));
    }

    public void put(Incident incident, @Nullable Message cause) {
        if (!state.incidents().contains(incident)) {
            state = state.withIncidents(Lists.plus(
                    Lists.without(state.incidents(), old -> old.id().equals(incident.id())), incident));
            log(new ShipEvent.IncidentChanged(incident, cause));
        }
    }

    public void setPosture(Posture next) {
        if (next != state.posture()) {
            state = state.withPosture(next);
            log(new ShipEvent.PostureChanged(next));
        }
    }

    public void setGlitch(double intensity) {
        double next = tidy(Numbers.clamp(intensity, 0, 1));
        if (next != state.glitchIntensity()) {
            log(new ShipEvent.GlitchChanged(state.glitchIntensity(), next));
            state = state.withGlitchIntensity(next);
        }
    }

    public double health(SystemId id) {
        return state.system(id).value();
    }

    /** Damages a system, by more or less than the amount on Hard or Easy. */
    public void harm(SystemId id, double amount, Message cause) {
        adjustHealth(id, -amount * state.difficulty().damage(), cause);
    }

    /** Adds to a system's health. A loss counts against the score. */
    public void adjustHealth(SystemId id, double change, Message cause) {
        double before = health(id);
        setHealth(id, before + change, cause);
        if (health(id) < before) {
            set(state.progress().withDamage(state.progress().damage() + before - health(id)));
        }
    }

    public void setHealth(SystemId id, double health, Message cause) {
        SystemState old = state.system(id);
        SystemState next = SystemState.of(id, tidy(health), old.offline());
        if (next.value() != old.value()) {
            put(next);
            log(new ShipEvent.HealthChanged(id, old.value(), next.value(), cause));
        }
    }

    /** Takes a system offline or brings it back. The end of an overhaul then no longer brings it back. */
    public void setOnline(SystemId id, boolean online) {
        state = state.withDownForOverhaul(Lists.without(state.downForOverhaul(), id::equals));
        SystemState old = state.system(id);
        if (old.offline() == online) {
            put(SystemState.of(id, old.value(), !online));
            log(new ShipEvent.OnlineChanged(id, online));
        }
    }

    private void put(SystemState system) {
        state = state.withSystems(Lists.replacing(state.systems(), old -> old.id() == system.id(), system));
    }

    /** Rounds away floating-point error, so that three steps of 0.1 do not pass a threshold of 0.3. */
    private static double tidy(double value) {
        return Math.round(value * MILLIONTHS) / MILLIONTHS;
    }

    /** Sets one of {@link Gauge#SETTABLE}, and logs the jump. */
    public void setGauge(Gauge gauge, double wanted) {
        double before = state.gauge(gauge);
        double value = Numbers.clamp(wanted, 0, gauge.most());
        switch (gauge) {
            case BATTERY -> set(state.power().withBattery(value));
            case RESERVE -> set(state.interior().withReserve(value));
            case ATTENTION -> set(state.sensors().withAttention(value));
            case DISTANCE -> set(state.progress().withDistance(value));
            case MORALE -> set(state.supplies().withMorale(value));
            case PAY -> set(state.supplies().withPay(value));
            case PARTS -> set(state.supplies().withAllParts((int) Math.round(value)));
            default ->
                throw new RefusedException(RefusedException.Reason.VALUE, Message.of("refused.gauge", Keys.of(gauge)));
        }
        if (state.gauge(gauge) != before) {
            log(new ShipEvent.GaugeChanged(gauge, before, state.gauge(gauge)));
        }
    }

    public void adjustGauge(Gauge gauge, double amount) {
        setGauge(gauge, state.gauge(gauge) + amount);
    }

    public void request(FollowUp followUp) {
        followUps.add(followUp);
    }

    /** Takes the oldest request off the list. */
    public Optional<FollowUp> nextFollowUp() {
        return Optional.ofNullable(followUps.poll());
    }

    /** Adds the systems' health as it stands to the debrief's chart. */
    public void sampleTimeline() {
        set(state.progress().withTimeline(state.progress().timeline().including(state)));
    }
}
