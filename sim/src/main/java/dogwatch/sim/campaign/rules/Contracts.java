package dogwatch.sim.campaign.rules;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.Contract;
import dogwatch.sim.campaign.model.JournalEntry;
import dogwatch.sim.campaign.model.Sector;
import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.StopKind;
import java.util.ArrayList;
import java.util.List;

/** The contracts that a port offers, what they cost on the way, and how they are settled. */
public final class Contracts {
    private static final int ON_OFFER = 3;
    private static final int FRAGILE_HULL = 70;
    private static final int DAYS_TO_SPARE = 1;
    private static final int PASSENGERS_AIR = 35;
    private static final int BULLION_ATTENTION = 90;

    private Contracts() {}

    /** Returns the contracts of the port at which the ship lies. Each can be done, by some route. */
    static List<Contract> offered(Campaign campaign, Rng rng) {
        Sector sector = campaign.sector();
        if (sector.kind() == SectorKind.APPROACH) {
            return List.of();
        }
        Stop address = rng.pick(Lists.without(sector.stops(), stop -> stop.kind() == StopKind.PORT));
        List<Lane> rough = sector.ways().stream()
                .map(Way::lane)
                .filter(lane -> lane != Lane.PATROLLED && lane != Lane.OPEN_SPACE)
                .toList();
        int due = campaign.position().day() + fewestDays(sector, sector.start().id()) + DAYS_TO_SPARE;
        List<Contract> all = List.of(
                new Contract("delivery", new Contract.Delivery(address.id()), 350, 150),
                new Contract("survey", new Contract.Survey(rng.pick(rough)), 250, 100),
                new Contract("fragile", new Contract.Fragile(FRAGILE_HULL), 450, 250),
                new Contract("express", new Contract.Express(due), 450, 200),
                new Contract("passengers", new Contract.Passengers(PASSENGERS_AIR), 300, 0),
                new Contract("bullion", new Contract.Bullion(BULLION_ATTENTION), 550, 0));
        return rng.shuffled(all).subList(0, ON_OFFER);
    }

    /** Returns the days that the quickest route takes from that stop to the sector's port. */
    public static int fewestDays(Sector sector, String from) {
        return sector.waysFrom(from).stream()
                .mapToInt(way -> way.days() + fewestDays(sector, way.to()))
                .min()
                .orElse(0);
    }

    static int airUsed(Campaign campaign) {
        return campaign.now().contracts().stream()
                .mapToInt(contract -> contract.terms() instanceof Contract.Passengers passengers ? passengers.air() : 0)
                .sum();
    }

    static int attentionDrawn(Campaign campaign) {
        return campaign.now().contracts().stream()
                .mapToInt(contract -> contract.terms() instanceof Contract.Bullion bullion ? bullion.attention() : 0)
                .sum();
    }

    /** Pays for the contracts that the way has fulfilled. At a port, the others are forfeit. */
    static Campaign settle(Campaign arrived, Way way, boolean inPort) {
        Campaign campaign = arrived;
        List<Contract> open = new ArrayList<>();
        for (Contract contract : arrived.now().contracts()) {
            if (fulfilled(contract.terms(), arrived, way, inPort)) {
                campaign = campaign.earning(contract.fee())
                        .noting(JournalEntry.Kind.GAIN, "journal.contract_done", contract.title(), contract.fee());
            } else if (inPort) {
                int paid = Math.min(contract.forfeit(), campaign.ship().credits());
                campaign = campaign.with(campaign.ship().paid(-paid))
                        .noting(JournalEntry.Kind.SETBACK, "journal.contract_failed", contract.title(), paid);
            } else {
                open.add(contract);
            }
        }
        return campaign.withNow(campaign.now().withContracts(open));
    }

    @Exhaustive(
            value = Contract.Terms.class,
            otherwise = {Contract.Passengers.class, Contract.Bullion.class})
    private static boolean fulfilled(Contract.Terms terms, Campaign arrived, Way way, boolean inPort) {
        if (terms instanceof Contract.Delivery delivery) {
            return delivery.stopId().equals(way.to());
        } else if (terms instanceof Contract.Survey survey) {
            return survey.lane() == way.lane();
        } else if (terms instanceof Contract.Fragile fragile) {
            return inPort && Math.rint(arrived.ship().health(SystemId.HULL)) >= fragile.hull();
        } else if (terms instanceof Contract.Express express) {
            return inPort && arrived.position().day() <= express.day();
        }
        return inPort;
    }
}
