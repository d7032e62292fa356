package dogwatch.sim.campaign.bots;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.Contract;
import dogwatch.sim.campaign.model.Sector;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.campaign.model.WayOffer;
import dogwatch.sim.campaign.rules.Arrivals;
import dogwatch.sim.campaign.rules.LaneWear;
import dogwatch.sim.campaign.rules.Prices;
import dogwatch.sim.campaign.rules.SectorDangers;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.StopKind;
import java.util.List;

/** Weighs the routes to the next port for a bot, in credits, from what the chart shows. */
final class RoutePlanner {
    /** What the incidents of a leg in open space are taken to cost in repairs, for a sound ship. */
    private static final double INCIDENTS_OF_A_LEG = 300;

    private static final double EARNINGS_OF_A_LEG = 700;
    private static final double ATTACK = 700;

    /** What a day's lead is worth. It is worth more when there is little left. */
    private static final double DAY = 150;

    private static final double DAY_WHEN_CLOSE = 350;
    private static final int CLOSE = 3;

    private static final double OLD_ACQUAINTANCE = 250;
    private static final double PART = 350;
    private static final double HEALTH_POINT = 9;

    private final Campaign seen;
    private final Sector sector;

    RoutePlanner(Campaign seen) {
        this.seen = seen;
        sector = seen.sector();
    }

    /** Returns the worth of the best route that begins with that way. */
    double worthOf(Way way) {
        boolean familiar = seen.offerFor(way).filter(WayOffer::familiar).isPresent();
        return (familiar ? OLD_ACQUAINTANCE : 0) + best(List.of(way), seen.now().contracts());
    }

    /** Returns how much better the best route is with that contract than without it. */
    double worthOf(Contract contract) {
        return bestOfAll(Lists.plus(seen.now().contracts(), contract))
                - bestOfAll(seen.now().contracts());
    }

    private double bestOfAll(List<Contract> contracts) {
        return seen.ways().stream()
                .mapToDouble(way -> best(List.of(way), contracts))
                .max()
                .orElse(0);
    }

    private double best(List<Way> soFar, List<Contract> contracts) {
        return sector.waysFrom(soFar.get(soFar.size() - 1).to()).stream()
                .mapToDouble(next -> best(Lists.plus(soFar, next), contracts))
                .max()
                .orElseGet(() -> ofRoute(soFar)
                        + contracts.stream()
                                .mapToDouble(contract -> ofContract(contract, soFar))
                                .sum());
    }

    private double ofRoute(List<Way> route) {
        double frailty =
                SystemState.FULL / Math.max(SystemState.FULL / 4, seen.ship().health(SystemId.HULL));
        double worth = 0;
        int lead = seen.position().lead();
        for (Way way : route) {
            double danger = SectorDangers.dangerOf(way.lane());
            double wear = LaneWear.of(seen, way).stream()
                    .mapToDouble(loss -> loss.points() * (loss.system() == SystemId.HULL ? frailty : 1))
                    .sum();
            worth += EARNINGS_OF_A_LEG
                    + ofStop(sector.stop(way.to()).kind())
                    - Prices.ofWay(way)
                    - HEALTH_POINT * wear
                    - INCIDENTS_OF_A_LEG * danger * danger * frailty;
            lead += sector.gainOn(way);
            worth += ATTACK * frailty * Math.min(0, lead);
            lead = Math.max(0, lead);
        }
        return worth + DAY_WHEN_CLOSE * Math.min(lead, CLOSE) + DAY * Math.max(0, lead - CLOSE);
    }

    private double ofStop(StopKind kind) {
        CampaignShip ship = seen.ship();
        return switch (kind) {
            case WRECK -> PART;
            case ANCHORAGE ->
                PART / 2
                        + HEALTH_POINT
                                * ship.systems().stream()
                                        .mapToDouble(system ->
                                                Math.min(Arrivals.MENDED_AT_ANCHOR, SystemState.FULL - system.value()))
                                        .sum();
            case OUTPOST ->
                Math.min(
                        ship.credits() / 2.0,
                        PART / 2 + HEALTH_POINT * (SystemState.FULL - ship.health(SystemId.HULL)));
            case UNKNOWN, SIGNAL, PORT -> 0;
        };
    }

    @Exhaustive(value = Contract.Terms.class, otherwise = Contract.Bullion.class)
    private double ofContract(Contract contract, List<Way> route) {
        Contract.Terms terms = contract.terms();
        if (terms instanceof Contract.Delivery delivery) {
            return settled(contract, route.stream().anyMatch(way -> way.to().equals(delivery.stopId())));
        } else if (terms instanceof Contract.Survey survey) {
            return settled(contract, route.stream().anyMatch(way -> way.lane() == survey.lane()));
        } else if (terms instanceof Contract.Express express) {
            return settled(
                    contract,
                    seen.position().day() + route.stream().mapToInt(Way::days).sum() <= express.day());
        } else if (terms instanceof Contract.Fragile fragile) {
            return settled(contract, seen.ship().health(SystemId.HULL) > fragile.hull()) - INCIDENTS_OF_A_LEG;
        } else if (terms instanceof Contract.Passengers passengers) {
            return contract.fee() - (double) passengers.air() * route.size();
        }
        return contract.fee() - INCIDENTS_OF_A_LEG / 2 * route.size();
    }

    private static double settled(Contract contract, boolean done) {
        return done ? contract.fee() : -contract.forfeit();
    }
}
