package dogwatch.sim.games.duct;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class DuctGameTest {
    private final DuctTable table = new DuctTable(3, 1);

    @Test
    void aLiveCableHumsThenHurtsAndTheThirdHurtFails() {
        int cable = table.approach(Fitting.CABLE);
        int before = table.square();
        assertThat(table.ducts().senses().hum()).isTrue();
        table.stepTo(cable);
        assertThat(table.square()).isEqualTo(before);
        assertThat(table.tally().hurts()).isEqualTo(1);
        table.stepTo(cable);
        assertThat(table.match.over()).isFalse();
        table.stepTo(cable);
        assertThat(table.result().outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(table.result().reason().key()).endsWith("hurt.cable");
    }

    @Test
    void onlyTheChosenShutterLetsTheCrawlerThrough() {
        int shutter = table.approach(Fitting.SHUTTER);
        int letter = table.map().at(shutter).letter();
        table.work(table.guide, GuidePanel.SHUTTERS, letter);
        table.work(
                table.guide, GuidePanel.SHUTTERS, (letter + 1) % table.chart().shutters());
        assertThat(table.stepTo(shutter)).isEqualTo(Verdict.refuse("duct_crawl.refused.shut"));
        table.work(table.guide, GuidePanel.SHUTTERS, letter);
        table.stepTo(shutter);
        assertThat(table.square()).isEqualTo(shutter);
    }

    @Test
    void changingShuttersUnderACrawlerOnALetteredCableThrowsThemBack() {
        int cable = table.approach(Fitting.SWITCHED_CABLE);
        int before = table.square();
        table.crawl(List.of(before, cable));
        assertThat(table.tally().hurts()).isZero();
        table.work(
                table.guide,
                GuidePanel.SHUTTERS,
                (table.map().at(cable).letter() + 1) % table.chart().shutters());
        table.run(1);
        assertThat(table.tally().hurts()).isEqualTo(1);
        assertThat(table.square()).isEqualTo(before);
    }

    @Test
    void aVentHurtsOneWhoIsStillOnItWhenItStarts() {
        int vent = table.approach(Fitting.VENT);
        assertThat(table.ducts().senses().heat()).isTrue();
        table.crawl(List.of(table.square(), vent));
        table.runUntil(() -> table.tally().hurts() > 0);
        assertThat(table.chart().ventAt(vent)).isEqualTo(new DuctView.Vent(vent, true, 4));
        assertThat(table.square()).isNotEqualTo(vent);
    }

    @Test
    void aBeaconShowsTheCrawlerUntilTheyMoveAndIsThenSpent() {
        assertThat(table.chart().crawlerAt()).isNull();
        table.work(table.crawler, CrawlerPanel.TOOLS, CrawlerPanel.BEACON);
        assertThat(table.chart().crawlerAt()).isEqualTo(table.square());
        table.approach(Fitting.VENT);
        table.approach(Fitting.SHUTTER);
        assertThat(table.chart().crawlerAt()).isNull();
        assertThat(table.work(table.crawler, CrawlerPanel.TOOLS, CrawlerPanel.BEACON)
                        .accepted())
                .isFalse();
    }

    @Test
    void mendingHoldsTheCrawlerUnlessTheyRushItForAHurt() {
        int fault = table.approach(Fitting.FAULT);
        int before = table.square();
        table.stepTo(fault);
        assertThat(table.stepTo(before)).isEqualTo(Verdict.refuse("duct_crawl.refused.mending"));
        table.work(table.crawler, CrawlerPanel.TOOLS, CrawlerPanel.RUSH);
        assertThat(table.tally().mended()).isEqualTo(1);
        assertThat(table.tally().hurts()).isEqualTo(1);
    }

    @Test
    void halfOfTheFaultsIsAPartialResultAndANearFaultIsANearMiss() {
        DuctTable easy = new DuctTable(1, 1);
        List<Integer> tour =
                Routes.shortest(easy.map()).tour(easy.square(), easy.map().holding(Fitting.FAULT));
        easy.crawl(tour.subList(0, tour.size() - 2));
        assertThat(easy.result().outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(easy.result().sideEffects()).hasSize(1);
        assertThat(easy.result().nearMiss()).isEqualTo(Message.of("duct_crawl.near.steps", 2));
    }

    @Test
    void theCrawlerCannotTellWhichWayIsDangerous() {
        int cable = table.approach(Fitting.CABLE);
        ControlInput step = CrawlerPanel.step(table.ducts(), table.map().wayBetween(table.square(), cable));
        Control.Grid grid = (Control.Grid) table.match
                .view(table.crawler)
                .display()
                .panel()
                .sections()
                .get(0)
                .controls()
                .get(0);
        assertThat(grid.squares().get(step.value()).marking().symbol())
                .isIn(Symbol.UP, Symbol.RIGHT, Symbol.DOWN, Symbol.LEFT);
        assertThat(table.ducts().trail()).noneMatch(visited -> visited.duct().fitting() == Fitting.CABLE);
    }

    @Test
    void eachModifierHasItsEffect() {
        DuctTable hard = new DuctTable(3, 1, Modifier.allAt(1).toArray(Modifier[]::new));
        assertThat(hard.map().holding(Fitting.SENSOR)).isEmpty();
        assertThat(hard.map().where(duct -> duct.stencil() == Duct.UNREADABLE))
                .hasSize((table.map()
                                        .where(duct -> duct.stencil() != Symbol.NONE)
                                        .size()
                                + 1)
                        / 2);
        hard.work(hard.guide, GuidePanel.SHUTTERS, 0);
        hard.runUntil(() -> hard.chart().isOpen(0));
        assertThat(hard.match.tick()).isEqualTo(Ticks.of(2));
        hard.runUntil(() -> !hard.chart().vents().get(0).blowing());
        hard.runUntil(() -> hard.chart().vents().get(0).blowing());
        assertThat(hard.chart().vents().get(0).seconds()).isEqualTo(8);
        hard.stepTo(hard.approach(Fitting.FAULT));
        int began = hard.match.tick();
        hard.runUntil(() -> !hard.tally().mending());
        assertThat(hard.match.tick() - began).isEqualTo(Ticks.of(6));
    }

    @Test
    void directionsLeadBackAfterOneWrongStepAndAreDroppedAfterTwo() {
        Directions directions = new Directions();
        directions.heard(Topic.go(new Leg(Direction.UP, 2)), true, 0);
        directions.stepped(Direction.UP);
        directions.stepped(Direction.LEFT);
        assertThat(directions.steps()).containsExactly(Direction.RIGHT, Direction.UP);
        directions.stepped(Direction.LEFT);
        assertThat(directions.steps()).isEmpty();
    }
}
