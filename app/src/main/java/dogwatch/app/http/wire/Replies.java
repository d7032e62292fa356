package dogwatch.app.http.wire;

import dogwatch.app.store.StoredResult;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.SpoilerFilter;
import dogwatch.sim.ship.model.Task;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bodies that the API answers with. Times on a watch are milliseconds from its start. */
public final class Replies {
    private Replies() {}

    /** What a token allows. */
    public enum Role {
        CREW,
        MASTER
    }

    /** The reply to joining: a token, and its role and name. The ship's id changes when the host makes a new key. */
    public record Pass(String token, Role role, String name, String shipId) {}

    /** A game that has been started. */
    public record Started(
            String taskId,
            String minigameType,
            int difficulty,
            int timeLimit,
            List<Modifier> modifiers,
            SystemContext systemContext,
            String attemptId,
            long seed) {
        public static Started of(Task.Attempt attempt) {
            MiniGameContext context = attempt.context();
            return new Started(
                    String.valueOf(context.taskId()),
                    context.minigameType(),
                    context.difficulty(),
                    context.timeLimit(),
                    context.modifiers(),
                    new SystemContext(context.systemStates(), context.incident()),
                    attempt.id(),
                    attempt.seed());
        }
    }

    /** The ship's state as it is passed to a game. */
    public record SystemContext(
            List<SystemState> states, @Nullable Incident incident) {}

    /** A stored result. Its id is its attempt's, and the events are what it did to the ship. */
    public record GameRecord(
            String id,
            String taskId,
            String watchId,
            String minigameType,
            Outcome outcome,
            int score,
            int timeTaken,
            long timeTakenMs,
            int difficulty,
            long seed,
            List<SideEffect> sideEffects,
            List<Modifier> modifiers,
            @Nullable String playedBy,
            boolean verified,
            int speed,
            String completedAt,
            List<ShipEvent> events) {
        public static GameRecord of(StoredResult stored) {
            MiniGameResult result = stored.result();
            String[] watchAndTask = String.valueOf(stored.taskId()).split(":", 2);
            return new GameRecord(
                    stored.id(),
                    watchAndTask[1],
                    watchAndTask[0],
                    stored.minigameType(),
                    result.outcome(),
                    result.score(),
                    result.timeTaken(),
                    result.timeTakenMillis(),
                    stored.difficulty(),
                    stored.seed(),
                    result.sideEffects(),
                    stored.modifiers(),
                    stored.playedBy(),
                    stored.verified(),
                    stored.speed(),
                    stored.completedAt().toString(),
                    Lists.without(stored.events(), event -> !SpoilerFilter.heardAt(null, event)));
        }
    }

    /** A task. An order is met on the panels, and cannot be claimed or played. */
    public record TaskRecord(
            String id,
            Message title,
            Message description,
            Station station,
            TaskStatus status,
            boolean order,
            @Nullable String incidentId,
            @Nullable Integer timeLimit,
            @Nullable Long expiresAt,
            @Nullable String minigameId,
            int minigameDifficulty,
            List<Effect> onSuccess,
            List<Effect> onFailure,
            List<Effect> onExpire,
            List<CureRecord> cures,
            @Nullable String cure,
            @Nullable String claimedBy,
            long createdAt,
            @Nullable Long startedAt,
            @Nullable Long completedAt) {
        public static TaskRecord of(Task task) {
            TaskPlan plan = task.plan();
            return new TaskRecord(
                    task.id(),
                    plan.title(),
                    plan.description(),
                    plan.station(),
                    task.status(),
                    plan.order().isPresent(),
                    plan.incidentId(),
                    plan.timeLimit() == 0 ? null : plan.timeLimit(),
                    task.expiresAt(),
                    plan.game().orElse(null),
                    plan.minigameDifficulty(),
                    plan.onSuccess(),
                    plan.onFailure(),
                    plan.onExpire(),
                    plan.terms().cures().stream()
                            .map(cure -> new CureRecord(cure.id(), cure.text(), cure.price()))
                            .toList(),
                    plan.cureInForce().map(Option::id).orElse(null),
                    task.claimedBy(),
                    task.createdAt(),
                    task.startedAt(),
                    task.completedAt());
        }
    }

    /** An attempt as a console plays it. */
    public record ConsoleAttempt(Task task, Requests.Journal journal) {}

    /** A plain text document wrapped in JSON. */
    public record Document(String text) {}

    /** One of the ways to deal with a task. */
    public record CureRecord(String id, Message text, Message price) {}
}
