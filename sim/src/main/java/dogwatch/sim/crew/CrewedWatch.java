package dogwatch.sim.crew;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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
        for (Task task : ship.state().tasks()) {
            if (task.work() instanceof Task.Attempt attempt
                    && attempt.byCrew()
                    && ship.state().running()) {
                playing.add(task.plan().station());
                games.follow(ship, task, attempt).ifPresent(finished::add);
            }
        }
        for (CrewPost post : ship.state().posts()) {
            Skill skill = skills.at(post.station());
            boolean free = post.player() == null && skill != Skill.IDLE && !playing.contains(post.station());
            if (free && ship.state().running() && ship.now() % moveMillis(skill) == 0) {
                move(ship, post.station(), skill);
            }
        }
    }

    private static long moveMillis(Skill skill) {
        long steps = Math.round(skill.profile().reactionSeconds() * REACTIONS_PER_MOVE / ShipTime.STEP_SECONDS);
        return steps == 0 ? ShipTime.millis(1) : steps * ShipTime.STEP_MILLIS;
    }

    private void move(ShipTransaction ship, Station station, Skill skill) {
        BotView view = BotView.from(ship.state(), station);
        Rng rng = ship.rng("crew " + station);
        if (skill == Skill.RANDOM) {
            tryTo(ship, PanelMasher.decide(view.ship(), station, rng));
            takeTask(ship, station, view);
            return;
        }
        StationBot bot = StationBot.of(station);
        Optional<PanelCommand> command = bot.decide(view, skill.profile(), rng);
        if (command.isEmpty() || !tryTo(ship, command.get())) {
            takeTask(ship, station, view);
        } else if (ship.state().players() > 0) {
            bot.remark(command.get()).ifPresent(words -> ship.log(new ShipEvent.CrewSaid(station, words)));
        }
    }

    private void takeTask(ShipTransaction ship, Station station, BotView view) {
        for (Task task : view.tasks().stream()
                .sorted(Comparator.comparing(each -> each.plan().incidentId() == null))
                .toList()) {
            if (task.status() != TaskStatus.PENDING || task.plan().order().isPresent()) {
                continue;
            }
            Optional<Game<?, ?, ?>> game = games.gameOf(ship.state(), task);
            if (game.isPresent() && !neededAtPanel(view, station)) {
                games.begin(ship, task, game.get());
                return;
            } else if (game.isEmpty() && !ship.state().freeCrew().isEmpty()) {
                tryTo(ship, new CrewCommand.DoByHand(task.id()));
                return;
            }
        }
    }

    private static boolean neededAtPanel(BotView view, Station station) {
        ShipState ship = view.ship();
        return StationBot.of(station).neededAtPanel(ship)
                || view.tasks().stream()
                        .anyMatch(task -> task.plan().order().isPresent()
                                && task.expiresAt() != null
                                && task.expiresAt() - ship.now() < StationBot.GAME_MILLIS);
    }

    private static boolean tryTo(ShipTransaction ship, RuleCommand command) {
        return ship.tryTo(attempt -> ShipSimulation.carryOut(attempt, command));
    }
}
