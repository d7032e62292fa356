package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Symbol;
import java.util.Optional;

/** The line that tells each seat what to do now. */
final class DuctAdvice {
    private static final int LEGS_SHOWN = 5;

    private DuctAdvice() {}

    static Marking forCrawler(DuctView.Tally tally, DuctView.CrawlerSide side) {
        return ending(tally).orElseGet(() -> {
            if (tally.mending()) {
                return line("mending").with(Symbol.GEAR).in(Ink.YELLOW);
            } else if (!side.steps().isEmpty()) {
                Message legs = DuctWords.list(
                        Leg.of(side.steps()).stream().limit(LEGS_SHOWN).map(DuctWords::of));
                return new Marking(
                        Message.of("duct.advice.steps", legs),
                        DuctWords.arrow(side.steps().get(0)),
                        Ink.INFO);
            } else if (!side.questions().isEmpty()) {
                return Marking.of(Message.of(
                                "duct.advice.asked",
                                DuctWords.of(side.questions().get(0))))
                        .in(Ink.INFO);
            } else if (tally.hurtBy() != null) {
                return hurt("thrown_back");
            }
            return line(side.trail().size() == 1 ? "describe" : "follow");
        });
    }

    static Marking forGuide(DuctView.Tally tally, DuctView.GuideSide side) {
        return ending(tally).orElseGet(() -> {
            if (tally.mending()) {
                return line("plan").with(Symbol.GEAR).in(Ink.YELLOW);
            } else if (tally.hurtBy() != null) {
                return hurt("crawler_hurt");
            } else if (side.crawlerAt() != null) {
                return line("seen").with(Symbol.PERSON).in(Ink.INFO);
            }
            return line(side.marker() == null ? "find" : "lead");
        });
    }

    private static Optional<Marking> ending(DuctView.Tally tally) {
        if (tally.mended() == tally.faults()) {
            return Optional.of(line("done").with(Symbol.TICK).in(Ink.GOOD));
        }
        return tally.hurts() == tally.mostHurts() ? Optional.of(hurt("failed")) : Optional.empty();
    }

    private static Marking hurt(String name) {
        return line(name).with(Symbol.WARNING).in(Ink.DANGER);
    }

    private static Marking line(String name) {
        return Marking.of(Message.of("duct.advice." + name));
    }
}
