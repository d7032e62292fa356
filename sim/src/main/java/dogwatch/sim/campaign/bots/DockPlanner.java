package dogwatch.sim.campaign.bots;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.campaign.rules.DockQuote;
import dogwatch.sim.campaign.rules.DockRules;
import dogwatch.sim.campaign.rules.Prices;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Refit;
import java.util.ArrayList;
import java.util.List;

/** Weighs what a dock sells for a bot, in credits gained over the price. */
final class DockPlanner {
    /** The points that one repair is ordered for. */
    private static final int REPAIR_STEP = 15;

    /** What a point of health is worth in a system that has lost none, and how much more for each that it has lost. */
    private static final double HEALTH_POINT = 6;

    private static final double DEEPENING = 0.25;
    private static final double HULL_WEIGHT = 2.5;
    private static final double LASTING_LOSS = 300;

    private static final double FIRST_PART = 1000;

    /** How much more than its price a refit is worth, for each sector that is left to use it in. */
    private static final double REFIT_A_SECTOR = 60;

    /** What a second refit for one station is worth less than the first. */
    private static final double CROWDING = 40;

    private static final double DAY = 150;
    private static final double LAST_DAYS = 400;

    /** One thing that could be done, and what it is thought to gain. */
    record Choice(CampaignCommand command, double gain) {}

    private final Campaign seen;
    private final CampaignShip ship;

    DockPlanner(Campaign seen) {
        this.seen = seen;
        ship = seen.ship();
    }

    List<Choice> purchases() {
        List<Choice> choices = new ArrayList<>();
        seen.dock().ifPresent(dock -> {
            for (SystemId system : SystemId.values()) {
                CampaignCommand.Repair repair = new CampaignCommand.Repair(system, REPAIR_STEP);
                consider(choices, repair, worthOf(repair));
            }
            consider(choices, new CampaignCommand.BuyPart(), FIRST_PART / Math.sqrt(1 + 2 * ship.parts()));
            dock.refits()
                    .forEach(refit -> consider(
                            choices,
                            new CampaignCommand.BuyRefit(refit),
                            Prices.ofRefit(dock, refit) + surplusOf(refit)));
        });
        return choices;
    }

    List<Choice> contracts() {
        RoutePlanner routes = new RoutePlanner(seen);
        List<Choice> choices = new ArrayList<>();
        seen.dock()
                .ifPresent(dock -> dock.contracts()
                        .forEach(contract -> consider(
                                choices, new CampaignCommand.TakeContract(contract.id()), routes.worthOf(contract))));
        return choices;
    }

    private void consider(List<Choice> choices, CampaignCommand command, double worth) {
        DockQuote quote = DockRules.quote(seen, command);
        if (quote.possible()) {
            double day = seen.position().lead() - quote.days() < 2 ? LAST_DAYS : DAY;
            // Before the finale, credits have little use left.
            double price = seen.sector().kind() == SectorKind.APPROACH ? quote.credits() / 2.0 : quote.credits();
            choices.add(new Choice(command, worth - price - day * quote.days()));
        }
    }

    private double worthOf(CampaignCommand.Repair repair) {
        double missing = SystemState.FULL - ship.health(repair.system());
        double weight = repair.system() == SystemId.HULL ? HULL_WEIGHT : 1;
        return DockRules.workOf(ship, repair) * weight * (HEALTH_POINT + DEEPENING * missing)
                + (ship.hasLossIn(repair.system()) ? LASTING_LOSS : 0);
    }

    private double surplusOf(Refit refit) {
        long alike = ship.refits().stream()
                .filter(aboard -> aboard.station() == refit.station())
                .count();
        return REFIT_A_SECTOR * (seen.chart().size() - seen.position().sector()) - CROWDING * (double) alike;
    }
}
