package dogwatch.sim.ship;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.deck.Deck;
import dogwatch.sim.ship.deck.Room;
import dogwatch.sim.ship.power.Power;
import dogwatch.sim.ship.scope.Sensors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A ship in the middle of a command, with what has been logged on the way. A refusal just drops the draft. */
public final class Draft {

    private static final double MILLIONTHS = 1e6;

    private final List<ShipState.LogEntry> entries = new ArrayList<>();
    private ShipState state;

    public Draft(ShipState before) {
        state = before;
    }

    public Transition finish() {
        return new Transition(state.logging(entries), entries);
    }

    /** Carries out a command whole or not at all, and says which. */
    public boolean tryTo(RuleCommand command) {
        ShipState before = state;
        int logged = entries.size();
        try {
            command.applyTo(this);
            return true;
        } catch (RefusedException refused) {
            state = before;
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

    /** Whether anything has been logged but the talk of the AI crew. */
    boolean eventful() {
        return entries.stream().anyMatch(entry -> !(entry.event() instanceof ShipEvent.CrewSaid));
    }

    /** A stream that depends only on the seed, the name and the moment, so a saved ship needs no generator. */
    public Rng rng(String name) {
        return new Rng(state.seed()).split(name + "@" + now());
    }

    public void log(ShipEvent event) {
        List<ShipState.LogEntry> log = state.log();
        int earlier = log.isEmpty() ? 0 : log.get(log.size() - 1).number();
        entries.add(new ShipState.LogEntry(earlier + entries.size() + 1, now(), event));
    }

    public void note(News news, String key, Object... args) {
        log(new ShipEvent.Noted(news, say(key, args)));
    }

    /** Says, once in a watch, that a limit has been reached. */
    public void noteCap(String key, int limit) {
        Pacing pacing = state.pacing();
        if (!pacing.capsReached().contains(key)) {
            set(pacing.withCapsReached(Lists.plus(pacing.capsReached(), key)));
            note(News.PLAIN, key, limit);
        }
    }

    public String say(String key, Object... args) {
        return scenario().say(key, args);
    }

    public String name(SystemId system) {
        return say("system." + Keys.of(system));
    }

    public String name(Compartment room) {
        return say("room." + Keys.of(room));
    }

    public String name(Station station) {
        return say("station." + Keys.of(station));
    }

    public RefusedException refusal(String key, Object... args) {
        return new RefusedException(say(key, args));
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

    public void set(Deck deck) {
        state = state.withDeck(deck);
    }

    public void set(Room room) {
        set(state.deck().with(room));
    }

    public void set(Post post) {
        state = state.withPosts(Lists.replacing(state.posts(), old -> old.station() == post.station(), post));
    }

    public void set(Progress progress) {
        state = state.withProgress(progress);
    }

    public void set(Pacing pacing) {
        state = state.withPacing(pacing);
    }

    public void set(Moderation moderation) {
        state = state.withModeration(moderation);
    }

    public void put(Task task) {
        state = state.withTasks(Lists.replacing(state.tasks(), old -> old.id().equals(task.id()), task));
    }

    public void put(Incident incident, @Nullable String cause) {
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

    public void harm(SystemId id, double amount, String cause) {
        setHealth(id, health(id) - amount, cause);
    }

    public void setHealth(SystemId id, double health, String cause) {
        SystemState old = state.system(id);
        SystemState next = SystemState.of(id, tidy(health), old.offline());
        if (next.value() != old.value()) {
            put(next);
            log(new ShipEvent.HealthChanged(id, old.value(), next.value(), cause));
        }
    }

    public void setOnline(SystemId id, boolean online) {
        SystemState old = state.system(id);
        if (old.offline() == online) {
            put(SystemState.of(id, old.value(), !online));
            log(new ShipEvent.OnlineChanged(id, online));
        }
    }

    private void put(SystemState system) {
        state = state.withSystems(Lists.replacing(state.systems(), old -> old.id() == system.id(), system));
    }

    /** Rounds away binary dust: three steps of 0.1 must not pass the threshold of 0.3. */
    private static double tidy(double value) {
        return Math.round(value * MILLIONTHS) / MILLIONTHS;
    }
}
