package dogwatch.sim.crew;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.RefitCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.outcomes.ManualWork;
import dogwatch.sim.ship.rules.outcomes.WatchEnd;
import dogwatch.sim.ship.rules.stations.Stations;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Runs a watch with AI crew at every station that no player holds. They decide from the ship alone, so a watch that is
 * saved and resumed goes on just as it would have.
 */
public final class CrewedWatch {
    /** The prefix of the AI crew's attempt ids, which are unique only within a watch. */
    public static final String ATTEMPT_PREFIX = "crew:";

    /** How many reaction times a bot takes to look, decide and work one control. */
    private static final double REACTIONS_PER_MOVE = 4;

    /** A game that one of the crew has played out, and what its result did. */
    public record Finished(String attemptId, String taskId, Match<?, ?, ?> match, List<ShipEvent> events) {}

    /** What happened over a period of the watch: the ship's transition, and the games that finished. */
    public record AdvanceResult(Transition transition, List<Finished> games) {}

    private final CrewSkills skills;
    private final CrewGames games;

    public CrewedWatch(GameRegistry registry, Collection<String> playable, CrewSkills skills) {
        this.skills = skills;
        games = new CrewGames(registry, playable, skills);
    }

    public AdvanceResult advance(ShipState state, long millis) {
        List<Finished> finished = new ArrayList<>();
        return new AdvanceResult(ShipSimulation.advance(state, millis, ship -> work(ship, finished)), finished);
    }

    public AdvanceResult skipAhead(ShipState state) {
        List<Finished> finished = new ArrayList<>();
        return new AdvanceResult(ShipSimulation.skipAhead(state, ship -> work(ship, finished)), finished);
    }

    private void work(ShipTransaction ship, List<Finished> finished) {
        Set<Station> playing = EnumSet.noneOf(Station.class);
        for (Task task : ship.state().openTasks()) {
            if (task.work() instanceof Task.Attempt attempt
                    && attempt.byCrew()
                    && ship.state().running()) {
                playing.add(task.plan().station());
                games.follow(ship, task, attempt).ifPresent(finished::add);
            }
        }
        giveListedAnswers(ship);
        Optional<Task> playersGame = lonePlayersGame(ship.state());
        for (CrewPost post : ship.state().posts()) {
            Skill skill = skills.at(post.station());
            if (skill == Skill.IDLE
                    || playing.contains(post.station())
                    || !ship.state().running()) {
                continue;
            }
            boolean due = ship.now() % moveMillis(skill) == 0;
            if (post.player() == null && due) {
                move(ship, post.station(), skill);
            } else if (post.player() != null && playersGame.isPresent()) {
                mind(ship, post.station(), playersGame.get(), due);
            }
        }
        HeldHands.moveBots(ship, skills);
        Remarks.step(ship);
    }

    /** Gives each answer that the crew were told to give, as soon as it is unlocked, whatever the captain's skill. */
    private void giveListedAnswers(ShipTransaction ship) {
        for (Decision decision : ship.state().decisions()) {
            String wanted = skills.answers().get(decision.id());
            if (wanted != null
                    && ship.now() - decision.openedAt() >= CrewChoices.LISTENING_MILLIS
                    && decision.plan()
                            .option(wanted)
                            .filter(option -> ship.state().meetsAll(option.when()))
                            .isPresent()) {
                tryTo(ship, new CrewCommand.Decide(decision.id(), wanted, null));
            }
        }
    }

    /** Returns the task whose game the only player aboard is playing. */
    static Optional<Task> lonePlayersGame(ShipState ship) {
        return ship.players() != 1
                ? Optional.empty()
                : ship.openTasks().stream()
                        .filter(task -> task.work() instanceof Task.Attempt attempt && !attempt.byCrew())
                        .findFirst();
    }

    /** While a lone player is in a game, meets their panel's orders and otherwise keeps their settings. */
    private void mind(ShipTransaction ship, Station station, Task game, boolean due) {
        if (ship.now() - requireNonNull(game.startedAt()) == ShipTime.STEP_MILLIS) {
            ship.update(state -> state.withHabits(Stations.rulesOf(station).habitsAfterHandBack(state)));
        }
        if (due) {
            BotView view = BotView.from(ship.state(), station);
            CrewChoices choices = choicesOf(ship, station, view);
            if (choices.answer().filter(answer -> tryTo(ship, answer)).isEmpty()
                    && !useRefit(ship, station, view, RefitPlanner::urgent)) {
                workPanel(ship, station, view);
            }
        }
    }

    private CrewChoices choicesOf(ShipTransaction ship, Station station, BotView view) {
        OptionJudge judge = new OptionJudge(view.ship(), skills.at(station).profile(), ship.rng("judge " + station));
        return new CrewChoices(view, station, judge, skills);
    }

    private static long moveMillis(Skill skill) {
        long steps = Math.round(skill.profile().reactionSeconds() * REACTIONS_PER_MOVE / ShipTime.STEP_SECONDS);
        return steps == 0 ? ShipTime.millis(1) : steps * ShipTime.STEP_MILLIS;
    }

    private void move(ShipTransaction ship, Station station, Skill skill) {
        BotView view = BotView.from(ship.state(), station);
        if (skill == Skill.RANDOM) {
            tryTo(ship, PanelMasher.decide(view.ship(), station, ship.rng("crew " + station)));
            takeTask(ship, station, view);
            return;
        }
        if (useRefit(ship, station, view, RefitPlanner::urgent)) {
            return;
        }
        CrewChoices choices = choicesOf(ship, station, view);
        Optional<CrewCommand> choice = choices.next();
        if (choice.isPresent()) {
            // The words come first in the log, and are taken back with the choice if that is refused.
            boolean made = ship.tryTo(attempt -> {
                choices.words(choice.get()).ifPresent(words -> attempt.log(new ShipEvent.CrewSaid(station, words)));
                ShipSimulation.carryOut(attempt, choice.get());
            });
            if (made) {
                return;
            }
        }
        if (!workPanel(ship, station, view)
                && !useRefit(ship, station, view, planner -> RefitPlanner.sparing(view.ship(), planner.optional()))
                && !takeTask(ship, station, view)) {
            RepairPlanner.next(view, station).ifPresent(start -> tryTo(ship, start));
        }
    }

    /** Carries out the first of the bot's wishes for its refits that the ship allows, and says whether there was one. */
    private boolean useRefit(
            ShipTransaction ship, Station station, BotView view, Function<RefitPlanner, List<PanelCommand>> wishes) {
        SkillProfile profile = skills.at(station).profile();
        if (view.ship().refitsAt(station).isEmpty()
                || !RefitPlanner.remembers(profile, ship.rng("refits " + station))) {
            return false;
        }
        for (PanelCommand wish : wishes.apply(RefitPlanner.of(station, view, profile))) {
            boolean aboard =
                    !(wish instanceof RefitCommand command) || view.ship().fitted(command.refit());
            if (aboard && tryTo(ship, wish)) {
                return true;
            }
        }
        return false;
    }

    /** Works one control of the panel, and says whether any needed it. */
    private boolean workPanel(ShipTransaction ship, Station station, BotView view) {
        StationBot bot = StationBot.of(station);
        Optional<PanelCommand> command = bot.decide(view, skills.at(station).profile(), ship.rng("crew " + station))
                .filter(wanted -> tryTo(ship, wanted));
        if (ship.state().players() > 0) {
            command.flatMap(bot::remark).ifPresent(words -> ship.log(new ShipEvent.CrewSaid(station, words)));
        }
        return command.isPresent();
    }

    /** Begins a task's game or sends a hand to it, and says whether there was one to begin. */
    private boolean takeTask(ShipTransaction ship, Station station, BotView view) {
        for (Task task : view.tasks().stream()
                .sorted(Comparator.comparing(each -> each.plan().incidentId() == null))
                .toList()) {
            if (task.status() != TaskStatus.PENDING
                    || task.plan().order().isPresent()
                    || HeldHands.leftToThem(ship.state(), task)) {
                continue;
            }
            Optional<Game<?, ?, ?>> game = games.gameOf(ship.state(), task);
            // The end of the watch waits for games in progress, so a new one would put it off.
            if (game.isPresent() && !neededAtPanel(view, station) && !WatchEnd.timeIsUp(ship.state())) {
                games.begin(ship, task, game.get());
                return true;
            } else if (game.isEmpty()
                    && ManualWork.workerFor(ship.state(), task.plan()).isPresent()) {
                return tryTo(ship, new CrewCommand.DoByHand(task.id()));
            }
        }
        return false;
    }

    private boolean neededAtPanel(BotView view, Station station) {
        ShipState ship = view.ship();
        return StationBot.of(station).neededAtPanel(ship)
                || RefitPlanner.of(station, view, skills.at(station).profile()).neededSoon()
                || view.tasks().stream()
                        // A setting that is being held must be put back as soon as its order is over.
                        .anyMatch(task -> task.work() instanceof Task.Holding
                                || (task.plan().order().isPresent()
                                        && task.expiresAt() != null
                                        && task.expiresAt() - ship.now() < StationBot.GAME_MILLIS));
    }

    private static boolean tryTo(ShipTransaction ship, RuleCommand command) {
        return ship.tryTo(attempt -> ShipSimulation.carryOut(attempt, command));
    }
}
