package dogwatch.sim.campaign.rules;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.CampaignSituation;
import dogwatch.sim.campaign.model.Contract;
import dogwatch.sim.campaign.model.Dock;
import dogwatch.sim.campaign.model.JournalEntry;
import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Refit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Buying and selling at a port or an outpost. The yard's work takes time, in which the pursuer gains. */
public final class DockRules {
    /** The work that a yard does in a day, in points of health. The first day's is done while the ship unloads, and loses no time. */
    public static final int WORK_A_DAY = 100;

    /** The work that it takes to fit a refit. */
    public static final int WORK_OF_A_REFIT = 25;

    /** The least work that is charged for bringing back abandoned rooms or isolated coolant. */
    private static final int WORK_OF_A_LOSS = 10;

    private static final int REFITS_IN_PORT = 5;
    private static final int REFITS_AT_AN_OUTPOST = 2;
    private static final int PARTS_IN_PORT = 5;
    private static final int PARTS_AT_AN_OUTPOST = 2;

    private DockRules() {}

    /** Returns what the ship's stop has on offer, or null if it sells nothing. */
    static @Nullable Dock open(Campaign campaign) {
        Stop stop = campaign.stop();
        Rng rng = new Rng(campaign.seed()).split("dock " + stop.id());
        List<Refit> refits = Lists.without(
                rng.shuffled(List.of(Refit.values())), campaign.ship().refits()::contains);
        return switch (stop.kind()) {
            case PORT ->
                new Dock(
                        stop.kind(),
                        refits.subList(0, REFITS_IN_PORT),
                        PARTS_IN_PORT,
                        Contracts.offered(campaign, rng),
                        0);
            case OUTPOST ->
                new Dock(stop.kind(), refits.subList(0, REFITS_AT_AN_OUTPOST), PARTS_AT_AN_OUTPOST, List.of(), 0);
            case UNKNOWN, SIGNAL, WRECK, ANCHORAGE -> null;
        };
    }

    /** Returns how many days a call with that much work adds to the voyage. */
    public static int daysFor(int work) {
        return Math.max(0, work - 1) / WORK_A_DAY;
    }

    /** Returns the points of work in a repair, which stops at full health. */
    public static int workOf(CampaignShip ship, CampaignCommand.Repair repair) {
        int missing = (int) Math.round(SystemState.FULL - ship.health(repair.system()));
        int points = Math.max(0, Math.min(repair.points(), missing));
        return ship.hasLossIn(repair.system()) && repair.points() > 0 ? Math.max(points, WORK_OF_A_LOSS) : points;
    }

    /** Says what a command would come to, and whether it can be done. Whether the stores hold the goods is not checked. */
    @Exhaustive(
            value = CampaignCommand.class,
            otherwise = {CampaignCommand.SetCourse.class, CampaignCommand.GoBack.class})
    public static DockQuote quote(Campaign campaign, CampaignCommand command) {
        Dock dock = campaign.dock().orElse(null);
        CampaignShip ship = campaign.ship();
        if (dock == null) {
            return new DockQuote(0, 0, Message.of("campaign.refused.no_dock"));
        } else if (command instanceof CampaignCommand.Repair repair) {
            int work = workOf(ship, repair);
            return priced(
                    campaign,
                    Prices.ofRepair(dock, work),
                    work,
                    unless(work > 0, "sound", Message.name("system", repair.system())));
        } else if (command instanceof CampaignCommand.BuyPart) {
            return priced(
                    campaign,
                    Prices.ofPart(dock),
                    0,
                    unless(dock.parts() > 0, "sold_out")
                            .or(() -> unless(ship.parts() < Gauge.PARTS.most(), "hold_full")));
        } else if (command instanceof CampaignCommand.BuyRefit buy) {
            return priced(
                    campaign,
                    Prices.ofRefit(dock, buy.refit()),
                    WORK_OF_A_REFIT,
                    unless(dock.refits().contains(buy.refit()), "not_sold", Message.name("refit", buy.refit()))
                            .or(() -> unless(ship.refits().size() < Refit.MOST_ABOARD, "no_room", Refit.MOST_ABOARD)));
        } else if (command instanceof CampaignCommand.SellRefit sell) {
            return priced(
                    campaign,
                    -Prices.forRefit(sell.refit()),
                    0,
                    unless(ship.refits().contains(sell.refit()), "not_aboard", Message.name("refit", sell.refit())));
        } else if (command instanceof CampaignCommand.TakeContract take) {
            return priced(
                    campaign,
                    0,
                    0,
                    unless(contract(dock, take).isPresent(), "no_contract")
                            .or(() -> unless(
                                    campaign.now().contracts().size()
                                            < campaign.fit().mostContracts(),
                                    "enough_contracts",
                                    campaign.fit().mostContracts())));
        } else if (command instanceof CampaignCommand.SellGoods sell) {
            int worth = Prices.forGoods(sell.item()) * (int) Numbers.clamp(sell.count(), 0, Goods.MOST);
            return priced(
                    campaign,
                    -worth,
                    0,
                    unless(dock.port(), "goods_in_port")
                            .or(() -> unless(worth > 0 && sell.count() <= Goods.MOST, "unwanted"))
                            .or(() -> unless(
                                    worth <= campaign.now().goodsAllowance(),
                                    "allowance",
                                    campaign.now().goodsAllowance())));
        }
        throw new IllegalArgumentException(command + " is not done in dock");
    }

    /** Returns the quote for so many credits and so much work, which is refused if the ship is short of credits or lead. */
    public static DockQuote priced(Campaign campaign, int credits, int work, Optional<Message> obstacle) {
        int before = campaign.dock().orElseThrow().work();
        int days = daysFor(before + work) - daysFor(before);
        return new DockQuote(
                credits,
                days,
                obstacle.or(() -> unless(
                                credits <= campaign.ship().credits(),
                                "credits",
                                credits,
                                campaign.ship().credits()))
                        .or(() ->
                                unless(days == 0 || days <= campaign.position().lead(), "no_time"))
                        .orElse(null));
    }

    private static Optional<Message> unless(boolean possible, String key, Object... args) {
        return possible ? Optional.empty() : Optional.of(Message.of("campaign.refused." + key, args));
    }

    private static Optional<Contract> contract(Dock dock, CampaignCommand.TakeContract take) {
        return dock.contracts().stream()
                .filter(contract -> contract.id().equals(take.contract()))
                .findFirst();
    }

    /** Carries out a purchase or a sale, or throws a {@link RefusedException}. */
    static Campaign trade(Campaign before, CampaignCommand command) {
        DockQuote quote = quote(before, command);
        if (quote.obstacle() != null) {
            throw new RefusedException(quote.obstacle());
        }
        Campaign traded = handOver(before, command, Math.abs(quote.credits()));
        Campaign paid = command instanceof CampaignCommand.SellGoods
                ? traded.earning(-quote.credits())
                : traded.with(traded.ship().paid(-quote.credits()));
        return quote.days() == 0
                ? paid
                : paid.with(paid.position().delayed(quote.days()))
                        .noting(JournalEntry.Kind.SETBACK, "journal.days_in_dock", quote.days());
    }

    private static Campaign handOver(Campaign campaign, CampaignCommand command, int credits) {
        Dock dock = campaign.dock().orElseThrow();
        CampaignSituation now = campaign.now();
        CampaignShip ship = now.ship();
        if (command instanceof CampaignCommand.Repair repair) {
            int work = workOf(ship, repair);
            return campaign.withNow(
                    now.withShip(mended(ship, repair.system(), work)).withDock(dock.withWork(dock.work() + work)));
        } else if (command instanceof CampaignCommand.BuyPart) {
            return campaign.withNow(
                    now.withShip(ship.withParts(ship.parts() + 1)).withDock(dock.withParts(dock.parts() - 1)));
        } else if (command instanceof CampaignCommand.BuyRefit buy) {
            return campaign.withNow(now.withShip(ship.withRefits(Lists.plus(ship.refits(), buy.refit())))
                            .withDock(dock.withRefits(Lists.without(dock.refits(), buy.refit()::equals))
                                    .withWork(dock.work() + WORK_OF_A_REFIT)))
                    .withHistory(campaign.history()
                            .withBought(Lists.plus(campaign.history().bought(), buy.refit())))
                    .noting(
                            JournalEntry.Kind.TRADE,
                            "journal.refit_bought",
                            Message.name("refit", buy.refit()),
                            credits);
        } else if (command instanceof CampaignCommand.SellRefit sell) {
            return campaign.with(ship.withRefits(Lists.without(ship.refits(), sell.refit()::equals)))
                    .noting(
                            JournalEntry.Kind.TRADE,
                            "journal.refit_sold",
                            Message.name("refit", sell.refit()),
                            credits);
        } else if (command instanceof CampaignCommand.TakeContract take) {
            Contract contract = contract(dock, take).orElseThrow();
            return campaign.withNow(now.withContracts(Lists.plus(now.contracts(), contract))
                            .withDock(dock.withContracts(Lists.without(dock.contracts(), contract::equals))))
                    .noting(JournalEntry.Kind.TRADE, "journal.contract_taken", contract.title());
        }
        return campaign.withNow(now.withGoodsAllowance(now.goodsAllowance() - credits));
    }

    /** A yard's repair does all that an overhaul does, so it also brings back what a quick cure gave up. */
    static CampaignShip mended(CampaignShip ship, SystemId system, double points) {
        return ship.withHealth(system, Math.rint(ship.health(system) + points))
                .withAbandoned(system == SystemId.HULL ? List.of() : ship.abandoned())
                .withIsolatedCoolant(system == SystemId.COOLANT ? 0 : ship.isolatedCoolant());
    }
}
