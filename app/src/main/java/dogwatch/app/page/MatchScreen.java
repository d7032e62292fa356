package dogwatch.app.page;

import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.page.view.Banner;
import dogwatch.app.page.view.Card;
import dogwatch.app.page.view.Figure;
import dogwatch.app.page.view.Header;
import dogwatch.app.page.view.Line;
import dogwatch.app.page.view.PageAction;
import dogwatch.app.page.view.PageView;
import dogwatch.app.page.view.Picture;
import dogwatch.app.page.view.Press;
import dogwatch.app.page.view.Reading;
import dogwatch.app.page.view.Tab;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.shared.Presence;
import dogwatch.sim.ship.log.LogLines;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.outcomes.TaskOutcomes;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.CrewView;
import dogwatch.sim.talk.PhraseChoice;
import dogwatch.sim.talk.SeatDisplay;
import dogwatch.sim.talk.Talk;
import dogwatch.sim.talk.TalkPanel;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.cards.StakesText;
import dogwatch.viewmodels.watch.BannerText;
import dogwatch.viewmodels.watch.ShipTones;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A crew game's screen, from its briefing to its result. The texts are the game's own. */
record MatchScreen(MatchStatus status, MatchUpdate update, ShipState ship, Texts texts) {
    private static final Tone TONE = Tone.CAUTION;

    static Optional<Card> invitation(MatchUpdate update, PageGames games) {
        Texts texts = PageTexts.MATCHES;
        return update.invitations().stream()
                .filter(invitation -> games.has(invitation.game()))
                .findFirst()
                .map(invitation -> Card.of(
                                "invitation-" + invitation.matchId(),
                                texts.get(
                                        "shared.invitation",
                                        invitation.from(),
                                        games.textsOf(invitation.game()).get("name")),
                                TONE)
                        .saying(Line.muted(
                                texts.get("shared.invitation.detail", invitation.title(), invitation.difficulty())))
                        .offering(
                                Press.of(
                                                "join-match",
                                                texts.get("shared.invitation.accept"),
                                                TONE,
                                                PageAction.of(
                                                        new MatchCommand.Join(invitation.matchId(), Player.FULL_SPEED)))
                                        .main(),
                                Press.of(
                                        "decline-match",
                                        texts.get("shared.invitation.decline"),
                                        TONE,
                                        PageAction.of(new MatchCommand.Decline(invitation.matchId()))))
                        .withColumns(2));
    }

    PageView view() {
        MatchStatus.Finish finish = status.result();
        if (finish != null) {
            return screen(
                    "result",
                    List.of(result(finish)),
                    List.of(leave("result.done").main()));
        } else if (status.stage() == MatchStage.CALLED_OFF) {
            return screen(
                    "called-off",
                    List.of(covered("called-off", texts.get("name"))
                            .saying(Line.plain(texts.get("shared.called_off")))),
                    List.of(leave("result.done").main()));
        } else if (update.view() instanceof CrewView crew) {
            return play(crew);
        }
        return status.presence() == Presence.READING ? briefing() : gathering();
    }

    private PageView screen(String name, List<Card> cards, List<Press> dock) {
        return PageView.of(
                "match-" + name,
                WatchParts.header(ship, texts.get("name"), "", TONE),
                List.of(new Tab(name, "", 0, cards, dock)));
    }

    private Card covered(String id, String title) {
        return Card.of(id, title, TONE)
                .withPicture(Picture.wide("covers", status.context().minigameType()));
    }

    private Press leave(String labelKey) {
        return Press.of("leave-match", texts.get(labelKey), TONE, PageAction.of(new MatchCommand.Leave(status.id())));
    }

    private PageView briefing() {
        MiniGameContext context = status.context();
        Card card = covered("match-briefing", texts.get(status.title()))
                .saying(Line.plain(texts.get("goal")))
                .saying(texts.get("rules")
                        .lines()
                        .map(rule -> new Line(rule, Tone.TEXT, Symbol.DIAMOND))
                        .toList())
                .noting(
                        Line.muted(texts.get(
                                "match.terms", context.difficulty(), Difficulty.MAX, Texts.clock(context.timeLimit()))),
                        Line.muted(texts.get("briefing.free")));
        List<Card> cards = new ArrayList<>(List.of(card));
        ship.task(String.valueOf(context.taskId()))
                .ifPresent(task -> cards.add(Card.of("stakes", "", TONE)
                        .saying(
                                stake(task, "stake.win", Outcome.SUCCESS),
                                stake(task, "stake.lose", Outcome.FAILURE))));
        return screen(
                "briefing",
                cards,
                List.of(
                        leave("briefing.leave"),
                        Press.of(
                                        "begin",
                                        texts.get("briefing.begin"),
                                        TONE,
                                        PageAction.of(new MatchCommand.Ready(status.id())))
                                .main()));
    }

    private Line stake(Task task, String labelKey, Outcome outcome) {
        return Line.of(
                texts.get(
                        "match.stake",
                        texts.get(labelKey),
                        TaskCards.STAKES.inBrief(TaskOutcomes.preview(ship, task.plan(), outcome))),
                Tone.of(outcome));
    }

    private PageView gathering() {
        boolean nobody = status.people().size() < 2 && status.invited().isEmpty();
        Card card = covered("gathering", texts.get(nobody ? "shared.nobody" : "shared.gathering"))
                .saying(Line.muted(texts.get(nobody ? "shared.nobody.detail" : "shared.gathering.detail")))
                .saying(people(status.namesOf(Presence.HERE), "shared.ready", Tone.GOOD, Symbol.TICK))
                .saying(people(status.namesOf(Presence.READING), "shared.reading", Tone.INFO, Symbol.RING))
                .saying(people(status.invited(), "shared.invited", Tone.MUTED, Symbol.QUESTION))
                .saying(people(status.declined(), "shared.declined", Tone.DANGER, Symbol.CROSS));
        if (status.seat() == 0) {
            String label =
                    texts.get(status.namesOf(Presence.HERE).size() < 2 ? "shared.start_with_ai" : "shared.start_now");
            card = card.offering(
                    Press.of("start-match", label, TONE, PageAction.of(new MatchCommand.Start(status.id()))));
        }
        return screen("gathering", List.of(card), List.of(leave("briefing.leave")));
    }

    private List<Line> people(List<String> names, String stateKey, Tone tone, Symbol symbol) {
        return names.stream()
                .map(name -> new Line(texts.get("match.person", name, texts.get(stateKey)), tone, symbol))
                .toList();
    }

    private PageView play(CrewView crew) {
        SeatDisplay display = crew.display();
        Press abort = leave("abort")
                .withQuestion(new Press.Question(
                        texts.get("abort.title"),
                        List.of(Line.plain(
                                texts.get(status.othersHaveLeft() ? "shared.leave.task.last" : "shared.leave.task"))),
                        texts.get("abort.confirm")));
        // An alert takes the title's place, so that no control moves to make room for it.
        Optional<String> alert =
                new BannerText(texts).pressingAlerts(ship).stream().findFirst();
        Header header = new Header(
                alert.orElse(texts.get("name")),
                alert.isPresent() ? "" : texts.get(display.role()),
                alert.isPresent() ? Tone.DANGER : TONE,
                Line.of(Texts.clock(Math.max(0, status.context().timeLimit() - status.seconds())), TONE),
                List.of(reading(display.progress(), Tone.GOOD), reading(display.mistakes(), Tone.DANGER)));
        if (status.stage() != MatchStage.PLAYING) {
            // The board is left out, so that a pause gives no time to study it.
            return PageView.of(
                    "match-play",
                    header,
                    List.of(new Tab("waiting", "", 0, List.of(waiting(display)), List.of(abort))));
        }
        Marking instruction = display.instruction();
        Card controls = Card.of("controls", "", TONE).withFigure(new Figure.Controls(status.id(), display.panel()));
        boolean withABot = status.people().size() < 2
                || status.namesOf(Presence.HERE).size() < status.people().size();
        List<Line> heard = heard(crew);
        // An AI partner can only be read, so what it last said stays in view beside the controls.
        List<Line> latest = crew.talk().lines().stream()
                .filter(line -> withABot && line.seat() != crew.seat())
                .reduce((earlier, later) -> later)
                .map(line -> lineOf(line, crew))
                .stream()
                .toList();
        Card talk = Card.of("talk", texts.get(crew.talk().speaking() ? "talk.speaking" : "talk.title"), Tone.INFO)
                .withFigure(new Figure.Phrases(entries(display.choices())))
                .withFootnotes(heard)
                .noting(standIns());
        return PageView.of(
                        "match-play",
                        header,
                        List.of(new Tab(
                                "play",
                                "",
                                0,
                                List.of(
                                        controls,
                                        talk,
                                        Card.of("abort", "", TONE).offering(abort)),
                                List.of())))
                .withBanner(new Banner(
                        new Line(texts.get(instruction.words()), Tone.of(instruction.ink()), instruction.symbol()),
                        null,
                        display.timeLeft(),
                        null,
                        withABot
                                ? (latest.isEmpty() ? Line.muted(texts.get("match.ai_listens")) : latest.get(0))
                                : null));
    }

    private Card waiting(SeatDisplay display) {
        return switch (status.stage()) {
            case WAITING ->
                covered("waiting", texts.get("shared.waiting", String.join(", ", status.namesOf(Presence.AWAITED))))
                        .saying(Line.plain(texts.get("shared.waiting.detail", status.waitSeconds())));
            case SHIP_PAUSED ->
                covered("waiting", texts.get("ship_paused.title")).saying(Line.plain(texts.get("ship_paused.detail")));
            default ->
                covered("count-in", texts.get("match.get_ready"))
                        .saying(Line.plain(texts.get("talk.role", display.role())));
        };
    }

    private Reading reading(SeatDisplay.Count count, Tone tone) {
        return Reading.of(texts.get(count.name()), texts.get("match.count", count.reached(), count.limit()), tone);
    }

    /** Returns the last lines of the talk, the newest first. */
    private List<Line> heard(CrewView crew) {
        List<Talk.Line> lines = crew.talk().lines();
        return lines.isEmpty()
                ? List.of(Line.muted(texts.get("talk.silence")))
                : lines.stream()
                        .sorted(Comparator.comparingInt(Talk.Line::number).reversed())
                        .limit(TalkPanel.LINES_SHOWN)
                        .map(line -> lineOf(line, crew))
                        .toList();
    }

    private Line lineOf(Talk.Line line, CrewView crew) {
        boolean own = line.seat() == crew.seat();
        String partner =
                line.seat() < status.people().size() ? status.names().get(line.seat()) : texts.get("talk.partner");
        return Line.of(
                texts.get("talk.line", own ? texts.get("talk.you") : partner) + texts.get(crew.wordsOf(line.phrase())),
                own ? Tone.MUTED : Tone.INFO);
    }

    private Line standIns() {
        List<String> away = Lists.without(status.names(), status.namesOf(Presence.HERE)::contains);
        return Line.of(away.isEmpty() ? "" : texts.get("shared.stand_in", String.join(", ", away)), Tone.CAUTION);
    }

    private List<Figure.Phrases.Entry> entries(List<PhraseChoice> choices) {
        return IntStream.range(0, choices.size())
                .mapToObj(index -> entry(choices.get(index), index))
                .toList();
    }

    @Exhaustive(value = PhraseChoice.class, otherwise = PhraseChoice.Speak.class)
    private Figure.Phrases.Entry entry(PhraseChoice choice, int index) {
        if (choice instanceof PhraseChoice.Open open) {
            return new Figure.Phrases.Entry(open.id(), open.label(), null, entries(open.choices()));
        }
        CrewAction say = new CrewAction.Say(((PhraseChoice.Speak) choice).phrase());
        return new Figure.Phrases.Entry(
                Integer.toString(index), choice.label(), PageAction.of(PageAction.move(status.id(), say)), List.of());
    }

    private Card result(MatchStatus.Finish finish) {
        Result result = finish.result();
        Tone tone = Tone.of(result.outcome());
        Message nearMiss = result.nearMiss();
        List<ShipEvent> events = Optional.ofNullable(update.changes())
                .map(MatchUpdate.Changes::events)
                .orElse(List.of());
        return covered("result", texts.name("outcome", result.outcome()))
                .withTone(tone)
                .saying(
                        Line.of(
                                texts.find("outcome." + Keys.of(result.outcome()) + ".means")
                                        .orElse(""),
                                tone),
                        Line.plain(texts.get(result.reason())),
                        Line.of(nearMiss == null ? "" : texts.get(nearMiss), Tone.YELLOW))
                .withReadings(List.of(
                        Reading.of(texts.get("match.score"), result.score(), tone),
                        Reading.of(texts.get("match.time"), Texts.clock(finish.ticks() / Ticks.PER_SECOND), Tone.TEXT)))
                .withFootnotes(events.stream()
                        .filter(StakesText::changesShip)
                        .map(LogLines::withoutCause)
                        .map(line -> Line.of(texts.get(line.words()), ShipTones.of(line.news())))
                        .toList());
    }
}
