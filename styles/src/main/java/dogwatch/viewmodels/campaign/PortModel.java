package dogwatch.viewmodels.campaign;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.Contract;
import dogwatch.sim.campaign.model.Dock;
import dogwatch.sim.campaign.model.Sector;
import dogwatch.sim.campaign.rules.Contracts;
import dogwatch.sim.campaign.rules.DockQuote;
import dogwatch.sim.campaign.rules.DockRules;
import dogwatch.sim.campaign.rules.Prices;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.scenario.Refit;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a dock offers this console, and on what terms. */
public record PortModel(Campaign campaign, Voting voting, List<Goods> goods, Texts texts) {
    /** The points of health in a small repair. */
    static final int STEP = 10;

    /** Ends the id of the larger of two deals for the same thing. */
    public static final String ALL = "-all";

    /** The id of the deal that repairs every system. */
    public static final String EVERYTHING = "repair-everything";

    /** Returns the fresh goods that a port would buy, without any that someone has equipped. */
    public static List<Goods> saleable(DeckState deck) {
        return deck.goods().stream()
                .filter(goods -> !goods.rotten() && Prices.forGoods(goods.item()) > 0)
                .map(goods ->
                        Goods.of(goods.item(), (int) Math.max(0, Math.min(deck.spare(goods.item()), goods.count()))))
                .filter(goods -> goods.count() > 0)
                .toList();
    }

    public Dock dock() {
        return campaign.dock().orElseThrow();
    }

    /** Returns a step and a full repair, or only the full one if that is no larger. A sound system's is refused. */
    public List<DockDeal> repairs(SystemId system) {
        int all = DockRules.workOf(campaign.ship(), new CampaignCommand.Repair(system, (int) SystemState.FULL));
        DockDeal full = deal("repair-" + Keys.of(system) + ALL, new CampaignCommand.Repair(system, all), all);
        return all <= STEP
                ? List.of(full)
                : List.of(deal("repair-" + Keys.of(system), new CampaignCommand.Repair(system, STEP), STEP), full);
    }

    /** Returns the full repair of each damaged system. */
    public List<DockDeal> fullRepairs() {
        return Stream.of(SystemId.values())
                .map(this::repairs)
                .map(deals -> deals.get(deals.size() - 1))
                .filter(deal -> deal.work() > 0)
                .toList();
    }

    /** Returns all the {@link #fullRepairs} priced as one deal, whose command is the first of them. It is not offered for a single system, or to a crew who vote on each repair. */
    public Optional<DockDeal> everything() {
        List<DockDeal> all = fullRepairs();
        if (all.size() < 2 || voting.byVote()) {
            return Optional.empty();
        }
        int work = all.stream().mapToInt(DockDeal::work).sum();
        DockQuote quote = DockRules.priced(
                campaign, all.stream().mapToInt(deal -> deal.quote().credits()).sum(), work, Optional.empty());
        return Optional.of(new DockDeal(
                EVERYTHING,
                all.get(0).command(),
                quote,
                work,
                Optional.ofNullable(quote.obstacle()).or(voting::obstacle),
                Optional.empty()));
    }

    public DockDeal part() {
        return deal("buy-part", new CampaignCommand.BuyPart(), 0);
    }

    public DockDeal buy(Refit refit) {
        return deal("buy-" + Keys.of(refit), new CampaignCommand.BuyRefit(refit), DockRules.WORK_OF_A_REFIT);
    }

    public DockDeal sell(Refit refit) {
        return deal("sell-" + Keys.of(refit), new CampaignCommand.SellRefit(refit), 0);
    }

    public DockDeal sign(Contract contract) {
        return deal("sign-" + contract.id(), new CampaignCommand.TakeContract(contract.id()), 0);
    }

    /** Returns the sale of one, and of as many as the port will still pay for if that is more. */
    public List<DockDeal> sales(Goods held) {
        Item item = held.item();
        DockDeal one = deal("sell-" + Keys.of(item), new CampaignCommand.SellGoods(item, 1), 0);
        int most = Math.min(held.count(), campaign.now().goodsAllowance() / Prices.forGoods(item));
        return most <= 1
                ? List.of(one)
                : List.of(one, deal("sell-" + Keys.of(item) + ALL, new CampaignCommand.SellGoods(item, most), 0));
    }

    /** Says what a deal costs in time, or why it cannot be done. */
    public StatusLine verdict(DockDeal deal) {
        int lead = campaign.position().lead();
        int days = deal.quote().days();
        if (deal.obstacle().isPresent()) {
            return new StatusLine(
                    deal.work() == 0 && deal.command() instanceof CampaignCommand.Repair
                            ? StatusLine.Level.GOOD
                            : StatusLine.Level.DANGER,
                    texts.get(deal.obstacle().get()));
        } else if (days > 0) {
            return new StatusLine(
                    StatusLine.Level.WARNING,
                    texts.get("yard.costs_days", deal.quote().credits(), days, lead, lead - days));
        }
        return new StatusLine(
                StatusLine.Level.GOOD,
                texts.get(
                        deal.work() > 0 ? "yard.fits" : "yard.no_work",
                        deal.quote().credits()));
    }

    /** Says how much can still be done before another day is lost. */
    public String timeLeft() {
        int refits = workLeft() / DockRules.WORK_OF_A_REFIT;
        return texts.get(
                workLeft() == 0 ? "yard.left.none" : refits == 0 ? "yard.left.no_refit" : "yard.left",
                workLeft(),
                refits);
    }

    /** Returns the work that the yard can still do before another day is lost. */
    public int workLeft() {
        return (DockRules.daysFor(dock().work()) + 1) * DockRules.WORK_A_DAY - dock().work();
    }

    private DockDeal deal(String id, CampaignCommand command, int work) {
        DockQuote quote = DockRules.quote(campaign, command);
        return new DockDeal(
                id,
                command,
                quote,
                work,
                Optional.ofNullable(quote.obstacle()).or(voting::obstacle),
                voting.tally(texts, command));
    }

    /** Says what the chart and the ship's state mean for a contract, so that the player need not go and look. */
    @Exhaustive(value = Contract.Terms.class, otherwise = Contract.Bullion.class)
    public String outlook(Contract.Terms terms) {

        Sector sector = campaign.sector();
        if (terms instanceof Contract.Delivery) {
            return texts.get("contracts.outlook.delivery");
        } else if (terms instanceof Contract.Survey survey) {
            return texts.get(
                    "contracts.outlook.survey",
                    sector.ways().stream()
                            .filter(way -> way.lane() == survey.lane())
                            .count());
        } else if (terms instanceof Contract.Fragile) {
            return texts.get(
                    "contracts.outlook.fragile", Math.round(campaign.ship().health(SystemId.HULL)));
        } else if (terms instanceof Contract.Express) {
            return texts.get(
                    "contracts.outlook.express",
                    campaign.position().day()
                            + Contracts.fewestDays(sector, campaign.stop().id()));
        } else if (terms instanceof Contract.Passengers) {
            return texts.get("contracts.outlook.passengers");
        }
        return texts.get("contracts.outlook.bullion");
    }
}
