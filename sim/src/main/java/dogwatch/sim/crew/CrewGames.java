package dogwatch.sim.crew;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The games that the AI crew play. A bot's match depends only on its setup, so it is run to its end at once and settled
 * when as much of the ship's time has passed. After a resume it is simply run again.
 */
final class CrewGames {
    /** The time that a bot is taken to spend on the briefing and the count-in. */
    private static final long BRIEFING_MILLIS = 3000;

    private final GameRegistry games;
    private final List<String> playable;
    private final CrewSkills skills;
    private final Map<String, Match<?, ?, ?>> played = new TreeMap<>();

    CrewGames(GameRegistry games, Collection<String> playable, CrewSkills skills) {
        this.games = games;
        this.playable = new ArrayList<>(playable);
        this.skills = skills;
    }

    /** Returns the task's game, or empty if the task has to be done by hand. */
    Optional<Game<?, ?, ?>> gameOf(ShipState ship, Task task) {
        return task.plan()
                .game()
                .filter(type -> !skills.byHand()
                        && playable.contains(type)
                        && !ship.moderation().disabledGames().contains(type))
                .flatMap(games::find);
    }

    void begin(ShipTransaction ship, Task task, Game<?, ?, ?> game) {
        String id = CrewedWatch.ATTEMPT_PREFIX + task.id();
        played.remove(id);
        TaskAttempts.beginAttempt(
                ship,
                task.id(),
                new TaskAttempts.Claim(id, task.plan().station().crewName(), true),
                game.info().definition());
    }

    /** Settles the task's attempt once it is due. A game that crashes is not played again, and its task is released. */
    Optional<CrewedWatch.Finished> follow(ShipTransaction ship, Task task, Task.Attempt attempt) {
        try {
            Match<?, ?, ?> match = played.computeIfAbsent(
                    attempt.id(),
                    id -> play(games.find(attempt.context().minigameType()).orElseThrow(), task, attempt));
            MiniGameResult result = match.ending().orElseThrow().toContract();
            if (ship.now() < requireNonNull(task.startedAt()) + BRIEFING_MILLIS + result.timeTakenMillis()) {
                return Optional.empty();
            }
            Transition settled = TaskAttempts.settle(ship.state(), attempt.id(), result);
            TaskAttempts.settle(ship, attempt.id(), result);
            played.remove(attempt.id());
            return Optional.of(new CrewedWatch.Finished(attempt.id(), task.id(), match, settled.events()));
        } catch (RuntimeException | LinkageError fault) {
            playable.remove(attempt.context().minigameType());
            ship.put(task.released());
            ship.note(NoteKind.BAD, "note.game_failed", task.plan().title(), fault);
            return Optional.empty();
        }
    }

    private <O, A, V> Match<O, A, V> play(Game<O, A, V> game, Task task, Task.Attempt attempt) {
        Player bot = new Player.Computer(skills.at(task.plan().station()));
        Match<O, A, V> match = Match.start(game, Setup.of(game, attempt.context(), attempt.seed(), bot));
        match.runToEnd();
        return match;
    }
}
