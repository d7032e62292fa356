package dogwatch.app.page;

import dogwatch.app.page.view.Card;
import dogwatch.app.page.view.Line;
import dogwatch.app.page.view.Picture;
import dogwatch.app.page.view.Press;
import dogwatch.app.page.view.Reading;
import dogwatch.app.page.view.Tab;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.Contract;
import dogwatch.sim.campaign.rules.DockQuote;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.scenario.Refit;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.campaign.CampaignText;
import dogwatch.viewmodels.campaign.DockDeal;
import dogwatch.viewmodels.campaign.PortModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** All that a port or an outpost offers, as one list. */
record DockTab(PortModel model) {
    private static final Texts TEXTS = PageTexts.CAMPAIGN;

    Tab tab() {
        Campaign campaign = model.campaign();
        String dock = CampaignText.dockKey(campaign.stop(), TEXTS);
        List<Card> cards = new ArrayList<>();
        cards.add(Card.of("dock", TEXTS.get(campaign.stop().name()), Tone.CAUTION)
                .withPicture(Picture.wide("port", "port-" + dock))
                .saying(Line.muted(TEXTS.get("port.line." + dock)), Line.plain(model.timeLeft()))
                .noting(Line.muted(TEXTS.get("yard.rule"))));
        Stream.of(SystemId.values())
                .sorted(Comparator.comparing(id -> id != SystemId.HULL))
                .filter(system -> model.repairs(system).get(0).work() > 0)
                .map(this::repairs)
                .forEach(cards::add);
        cards.add(Card.of("parts", TEXTS.get("gauge.parts"), Tone.INFO)
                .withPicture(Picture.icon("goods", Keys.of(Item.REPAIR_PART)))
                .saying(Line.muted(TEXTS.get(
                        "yard.parts", campaign.ship().parts(), model.dock().parts())))
                .offering(press(model.part(), TEXTS.get("yard.buy_part"))));
        model.dock()
                .refits()
                .forEach(refit ->
                        cards.add(cardOf("refit-", refit).offering(press(model.buy(refit), TEXTS.get("refits.buy")))));
        model.dock().contracts().stream().map(this::cardOf).forEach(cards::add);
        if (model.dock().port()) {
            model.goods().stream().map(this::cardOf).forEach(cards::add);
        }
        if (!campaign.ship().refits().isEmpty()) {
            cards.add(Card.of(
                            "sell-refits",
                            TEXTS.get("refits.aboard", campaign.ship().refits().size(), Refit.MOST_ABOARD),
                            Tone.MUTED)
                    .offering(campaign.ship().refits().stream().map(this::sale).toList()));
        }
        return Tab.of("dock", TEXTS.get("button.dock"), cards);
    }

    static Card cardOf(String idPrefix, Refit refit) {
        return Card.of(idPrefix + Keys.of(refit), TEXTS.name("refit", refit), Tone.of(refit.station()))
                .withPicture(Picture.of(refit))
                .saying(
                        Line.muted(TEXTS.get("ship.refit_of", TEXTS.name("station", refit.station()))),
                        Line.plain(TEXTS.get("refit." + Keys.of(refit) + ".about")));
    }

    private Card repairs(SystemId system) {
        CampaignShip ship = model.campaign().ship();
        List<DockDeal> deals = model.repairs(system);
        return Card.of("yard-" + Keys.of(system), "", Tone.CAUTION)
                .withReadings(List.of(Reading.health(TEXTS.name("system", system), ship.health(system))))
                .offering(deals.stream()
                        .map(deal -> press(
                                deal,
                                TEXTS.get(
                                        deal.equals(deals.get(deals.size() - 1)) ? "yard.full" : "yard.step",
                                        deal.work())))
                        .toList())
                .withColumns(2)
                .noting(Line.of(ship.hasLossIn(system) ? TEXTS.name("yard.restores", system) : "", Tone.CAUTION));
    }

    private Card cardOf(Contract contract) {
        return Card.of("contract-" + contract.id(), TEXTS.get(contract.title()), Tone.YELLOW)
                .withPicture(Picture.wide("port", contract.terms().key().replace('.', '-')))
                .saying(Line.plain(CampaignText.terms(contract, TEXTS)), Line.muted(model.outlook(contract.terms())))
                .offering(press(model.sign(contract), TEXTS.get("contracts.sign")));
    }

    private Card cardOf(Goods goods) {
        return Card.of("goods-" + Keys.of(goods.item()), TEXTS.name("item", goods.item()), Tone.GOOD)
                .withPicture(Picture.icon("goods", Keys.of(goods.item())))
                .saying(Line.muted(TEXTS.get("goods.held", goods.count())))
                .offering(model.sales(goods).stream()
                        .map(deal -> press(
                                deal,
                                TEXTS.get(
                                        "goods.sell",
                                        deal.command() instanceof CampaignCommand.SellGoods sale ? sale.count() : 1)))
                        .toList())
                .withColumns(2);
    }

    private Press sale(Refit refit) {
        DockDeal deal = model.sell(refit);
        Press press = press(deal, TEXTS.get("choice.sell_refit", Message.name("refit", refit)))
                .withPicture(Picture.of(refit));
        return deal.obstacle().isPresent()
                ? press
                : press.withQuestion(new Press.Question(
                        TEXTS.get(
                                "refits.sure",
                                Message.name("refit", refit),
                                -deal.quote().credits()),
                        List.of(new Line(TEXTS.get("refits.for_good"), Tone.CAUTION, Symbol.WARNING)),
                        TEXTS.get("warning.sell")));
    }

    private Press press(DockDeal deal, String label) {
        DockQuote quote = deal.quote();
        Message obstacle = quote.obstacle();
        Press press = BetweenLegsScreen.press(deal.id(), label, deal.command(), model.campaign(), model.voting())
                .saying(
                        Line.of(
                                quote.credits() == 0
                                        ? ""
                                        : TEXTS.get(
                                                quote.credits() > 0 ? "cr" : "cr.gained", Math.abs(quote.credits())),
                                Tone.YELLOW),
                        Line.of(quote.days() > 0 ? TEXTS.get("yard.days", quote.days()) : "", Tone.DANGER));
        return obstacle == null ? press : press.refusing(TEXTS.get(obstacle));
    }
}
