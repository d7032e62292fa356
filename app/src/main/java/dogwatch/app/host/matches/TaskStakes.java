package dogwatch.app.host.matches;

import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.host.ActiveWatch;
import dogwatch.app.store.JournalTable;
import dogwatch.app.store.LapsedAttemptTable;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.SharedGame;
import dogwatch.sim.shared.SharedMatch;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.SpoilerFilter;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import dogwatch.sim.ship.rules.tasks.Tasks;
import dogwatch.sim.talk.CrewGame;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The task for which a crew game is played. Its attempt is open from the first invitation, so the task neither expires nor is taken. */
record TaskStakes(ActiveWatch watch, SharedGame<?, ?, ?> game, String matchId, Message title, MiniGameContext context)
        implements MatchStakes {
    /** Takes the task for the player. */
    static TaskStakes take(ActiveWatch watch, GameRegistry games, String taskId, String name) {
        Task task = Tasks.open(watch.ship(), taskId);
        SharedGame<?, ?, ?> game = gameOf(games, task)
                .filter(found -> watch.view().canPlay(task))
                .orElseThrow(() -> new RefusedException(Message.of("match.not_shared")));
        String id = UUID.randomUUID().toString();
        Transition begun = TaskAttempts.beginAttempt(
                watch.ship(),
                taskId,
                new TaskAttempts.Claim(id, name, false, watch.reliefOf(name)),
                game.info().definition());
        // A result that is still to come from a silent console no longer counts, as the task has been taken again.
        watch.commit(
                new Transition(TaskAttempts.sharing(begun.state(), id, List.of(), List.of()), begun.entries()),
                sql -> LapsedAttemptTable.forget(
                        sql, WatchTable.storedId(watch.watch().id(), taskId)));
        return of(watch, game, Tasks.known(watch.ship(), taskId));
    }

    static TaskStakes of(ActiveWatch watch, SharedGame<?, ?, ?> game, Task taken) {
        Task.Attempt attempt = taken.attempt().orElseThrow();
        return new TaskStakes(watch, game, attempt.id(), taken.plan().title(), attempt.context());
    }

    static Optional<SharedGame<?, ?, ?>> gameOf(GameRegistry games, Task task) {
        return task.plan()
                .game()
                .flatMap(games::find)
                .filter(CrewGame.class::isInstance)
                .map(game -> (SharedGame<?, ?, ?>) game);
    }

    @Override
    public int fewestPeople() {
        return 1;
    }

    @Override
    public boolean suits(String name) {
        ShipState ship = watch.ship();
        return ship.playerNames().contains(name)
                && ship.openTasks().stream()
                        .noneMatch(task ->
                                task.attempt().filter(Task.Attempt::onAConsole).isPresent()
                                        && name.equals(task.claimedBy()));
    }

    @Override
    public boolean paused() {
        return watch.ship().moderation().paused();
    }

    @Override
    public boolean open() {
        return watch.ship().running() && watch.ship().taskOfAttempt(matchId).isPresent();
    }

    @Override
    public RecordedMatch<?, ?, ?> begin(List<String> people, Player player, long seed) {
        RecordedMatch<?, ?, ?> dealt = deal(game, people.size(), player, seed);
        watch.commit(
                playedBy(people, List.of()),
                sql -> JournalTable.open(sql, matchId, dealt.recording().setup()));
        return dealt;
    }

    private <O, A, V> RecordedMatch<O, A, V> deal(Game<O, A, V> typed, int people, Player player, long seed) {
        return new RecordedMatch<>(
                typed,
                new Recording<>(
                        SharedMatch.seating(Setup.of(typed, context, seed, player), people), List.of(), 0, null));
    }

    @Override
    public void keepPlayers(List<String> people, List<String> left) {
        watch.commit(playedBy(people, left));
    }

    private Transition playedBy(List<String> people, List<String> left) {
        return new Transition(
                TaskAttempts.sharing(watch.ship(), matchId, people.subList(1, people.size()), left), List.of());
    }

    @Override
    public String journalId() {
        return matchId;
    }

    @Override
    public MatchUpdate.Changes settle(Match<?, ?, ?> finished, List<String> people) {
        ResultTables.Finished stored = MatchStakes.stored(matchId, finished);
        String taskId = WatchTable.storedId(watch.watch().id(), String.valueOf(context.taskId()));
        Transition settled = TaskAttempts.settle(watch.ship(), matchId, stored.result());
        watch.commit(
                settled,
                sql -> ResultTables.insertForTask(sql, stored, taskId, MatchStakes.playedBy(people), settled.events()));
        return new MatchUpdate.Changes(
                Lists.without(settled.events(), event -> !SpoilerFilter.heardAt(null, event)), null);
    }

    @Override
    public void callOff() {
        if (open()) {
            watch.release(matchId);
        }
    }
}
