package dogwatch.app.format.campaign;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.campaign.rules.CampaignRules;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.sim.ship.rules.outcomes.WatchEnd;
import java.nio.file.Path;

/**
 * Plays a little of an imported campaign, and keeps nothing. A file that was edited can be well-formed though its parts
 * do not fit together, such as a ship that lacks a room, and only the rules can tell.
 */
public final class CampaignDryRun {
    private static final long FLIGHT_MILLIS = 2000;

    private CampaignDryRun() {}

    /** Throws a {@link UserError} that names the file if the rules fail on its contents. */
    public static void check(CampaignFile contents, CampaignRules rules, Path file) {
        try {
            contents.legs().forEach(leg -> Scoring.of(leg.ship()));
            Campaign next = afterItsLeg(contents, rules);
            if (next.stage() == Campaign.Stage.AT_A_STOP) {
                for (Way way : next.ways()) {
                    CampaignRules.Departure leg = rules.depart(next, new CampaignCommand.SetCourse(way.to()));
                    ShipSimulation.begin(leg.scenario(), leg.seed());
                }
            }
        } catch (RuntimeException unfit) {
            throw new UserError(ErrorText.say("campaign_file.damaged", file), unfit);
        }
    }

    private static Campaign afterItsLeg(CampaignFile contents, CampaignRules rules) {
        if (contents.campaign().stage() != Campaign.Stage.ON_A_LEG) {
            return contents.campaign();
        }
        ShipState ship = ShipSimulation.advance(
                        contents.legs().get(contents.legs().size() - 1).ship(), FLIGHT_MILLIS)
                .state();
        if (ship.running()) {
            ship = ShipSimulation.change(ship, ending -> WatchEnd.completeNow(ending, null))
                    .state();
        }
        return ship.running() ? contents.campaign() : rules.arrive(contents.campaign(), ship);
    }
}
