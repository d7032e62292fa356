package dogwatch.sim.campaign.bots;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Chooses a campaign's routes and purchases. It is given only what a player's screen shows. A novice weighs things as an
 * expert does, with a larger error.
 *
 * @param buys false for a bot that never spends anything in dock
 */
public record CampaignBot(Skill skill, boolean buys) {
    /** Converts a bot's aim error into its error in weighing a choice, in credits. */
    private static final double MISJUDGING = 5000;

    /** Returns the next command for a ship that is at a stop. */
    public CampaignCommand next(Campaign seen) {
        Rng rng = new Rng(seen.seed()).split("bot " + seen.step());
        if (skill == Skill.IDLE) {
            return course(seen.ways().get(0));
        }
        DockPlanner dock = new DockPlanner(seen);
        RoutePlanner routes = new RoutePlanner(seen);
        List<DockPlanner.Choice> trades = buys ? dock.purchases() : List.of();
        List<DockPlanner.Choice> courses = seen.ways().stream()
                .map(way -> new DockPlanner.Choice(course(way), routes.worthOf(way)))
                .toList();
        if (skill == Skill.RANDOM) {
            return rng.pick(Stream.of(trades, dock.contracts(), courses)
                            .flatMap(List::stream)
                            .toList())
                    .command();
        }
        return best(trades, 0, rng)
                .or(() -> best(dock.contracts(), 0, rng))
                .or(() -> best(courses, Double.NEGATIVE_INFINITY, rng))
                .orElseThrow();
    }

    private Optional<CampaignCommand> best(List<DockPlanner.Choice> choices, double least, Rng rng) {
        CampaignCommand best = null;
        double most = least;
        for (DockPlanner.Choice choice : choices) {
            double gain = choice.gain() + rng.gaussian() * skill.profile().aimError() * MISJUDGING;
            if (gain > most) {
                most = gain;
                best = choice.command();
            }
        }
        return Optional.ofNullable(best);
    }

    private static CampaignCommand course(Way way) {
        return new CampaignCommand.SetCourse(way.to());
    }
}
