package dogwatch.page;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.net.Await;
import dogwatch.styles.files.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.http.ClientConfig;

/** A real browser with a phone's screen, worked by touch. */
final class Phone implements AutoCloseable {
    static final String PAGE_BEFORE = "data:text/html,camera";

    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");
    private static final String LAYOUT_CHECK = Resources.read(Phone.class, "layout-check.js");

    /** With -Dpage.pictures=FOLDER, each state that a test checks is also pictured there, at the smallest size and at those of -Dpage.sizes. */
    private static final List<List<Integer>> PICTURED = Stream.of(
                    System.getProperty("page.sizes", "390x844").split(","))
            .map(size -> Stream.of(size.split("x")).map(Integer::valueOf).toList())
            .toList();

    private static final List<Integer> SMALLEST = List.of(360, 640);

    final ChromeDriver driver;

    /** What the checks have found, which is reported when the test ends. */
    final List<String> layoutFaults = new ArrayList<>();

    Phone() {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(NeedsABrowser.BROWSER.orElseThrow().toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--mute-audio",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(
                                NeedsABrowser.DRIVER.orElseThrow().toFile())
                        .withSilent(true)
                        .build(),
                options,
                ClientConfig.defaultConfig().readTimeout(Duration.ofSeconds(60)));
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** Makes the present tab a phone's, and opens the address in it. Drawing in software is slow, so the page's motion is off. */
    void open(String address) {
        driver.get(PAGE_BEFORE);
        resize(SMALLEST);
        driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
        askForMotion("reduce");
        driver.get(address);
    }

    void askForMotion(String preference) {
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-reduced-motion", "value", preference))));
    }

    private void resize(List<Integer> size) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", size.get(0), "height", size.get(1), "deviceScaleFactor", 1, "mobile", true));
    }

    /** Returns null while the page is being loaded again. */
    Object run(String script, Object... arguments) {
        try {
            return driver.executeScript(script, arguments);
        } catch (WebDriverException reloading) {
            return null;
        }
    }

    boolean has(String selector) {
        return Boolean.TRUE.equals(run("return document.querySelector(arguments[0]) !== null", selector));
    }

    String words(String selector) {
        return String.valueOf(run("return document.querySelector(arguments[0])?.textContent ?? ''", selector));
    }

    String token() {
        return (String) run("return localStorage.getItem('dogwatch.token')");
    }

    void await(String selector) {
        until(selector, () -> has(selector));
    }

    void awaitWords(String selector, String wanted) {
        until("'" + wanted + "' in " + selector, () -> words(selector).contains(wanted));
    }

    /** Waits for the screen, with the link to the ship up. */
    void awaitScreen(String name) {
        await("[data-link=aboard] [data-screen^='" + name + "']");
    }

    void until(String what, BooleanSupplier condition) {
        try {
            Await.until(what, condition);
        } catch (AssertionError late) {
            throw new AssertionError(
                    "The page never showed " + what + ". It showed: " + words("body") + errors(), late);
        }
    }

    /** Returns what the scripts have thrown, and what the security policy has blocked. A refused request is no such error. */
    List<String> errors() {
        return driver.manage().logs().get("browser").getAll().stream()
                .map(entry -> entry.getMessage())
                .filter(message -> !message.contains("Failed to load resource"))
                .toList();
    }

    /** Scrolls to an element, waits until a finger could reach it, and returns the point at that share of its width. */
    Map<String, Object> pointOn(String selector, double across) {
        AtomicReference<Object> found = new AtomicReference<>();
        until(selector + " within reach", () -> {
            found.set(run("""
                    const element = document.querySelector(arguments[0]);
                    if (!element || element.closest("[data-unsettled], :disabled")) return null;
                    element.scrollIntoView({block: "nearest"});
                    const box = element.getBoundingClientRect();
                    const [x, y] = [box.left + arguments[1] * box.width, box.top + box.height / 2];
                    return (element.closest("[role=slider]") ?? element).contains(document.elementFromPoint(x, y)) ? [x, y] : null;""", selector, across));
            return found.get() != null;
        });
        List<?> point = (List<?>) found.get();
        return Map.of("x", point.get(0), "y", point.get(1));
    }

    void tap(String selector) {
        drag(List.of(pointOn(selector, 0.5)));
    }

    /** Puts a finger down on the first point, and lifts it from the last. */
    void drag(List<Map<String, Object>> points) {
        // The finger rests before it lifts. A flick would have the browser take the next tap for stopping it.
        double rest = points.size() > 1 ? 0.3 : 0;
        touch("touchStart", points.subList(0, 1), 2 * rest);
        points.stream().skip(1).forEach(point -> touch("touchMove", List.of(point), rest));
        touch("touchEnd", List.of(), 0);
    }

    private void touch(String type, List<Map<String, Object>> fingers, double secondsAgo) {
        driver.executeCdpCommand(
                "Input.dispatchTouchEvent",
                Map.of(
                        "type",
                        type,
                        "touchPoints",
                        fingers,
                        "timestamp",
                        System.currentTimeMillis() / 1000.0 - secondsAgo));
    }

    void type(String selector, String text) {
        tap(selector);
        until("the focus in " + selector, () -> has(selector + ":focus"));
        run("document.activeElement.select()");
        driver.executeCdpCommand("Input.insertText", Map.of("text", text));
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Hides and freezes the page, as a phone does when its screen goes off. Run the result to wake it. */
    Runnable sleep() {
        String page = driver.getWindowHandle();
        driver.executeCdpCommand("Page.setWebLifecycleState", Map.of("state", "frozen"));
        driver.switchTo().newWindow(WindowType.TAB);
        return () -> {
            driver.close();
            driver.switchTo().window(page);
            driver.executeCdpCommand("Page.setWebLifecycleState", Map.of("state", "active"));
            driver.executeCdpCommand("Page.bringToFront", Map.of());
            until("itself", () -> "visible".equals(run("return document.visibilityState")));
        };
    }

    /** Returns the tabs of the view that the page has drawn. */
    JsonNode tabs() {
        return Json.read(
                (String)
                        driver.executeAsyncScript(
                                "import('/page/scripts/state.js').then(({state}) => arguments[0](JSON.stringify(state.view.tabs)))"),
                JsonNode.class);
    }

    /** Has the page draw a view that did not come from its host. */
    void show(JsonNode view, String tab) {
        driver.executeAsyncScript(
                "const [view, tab, done] = arguments; import('/page/scripts/state.js').then(({update}) => done(update({link: 'aboard', view: JSON.parse(view), tab})))",
                view.toString(),
                tab);
    }

    /** Checks the page as it stands at the smallest size: targets of 44 pixels, labels, and nothing cut off. */
    void check(String state) {
        String folder = System.getProperty("page.pictures");
        if (folder != null) {
            PICTURED.forEach(size -> picture(folder, state, size));
            picture(folder, state, SMALLEST);
        }
        findFaults(state);
    }

    void checkSideways(String state) {
        resize(List.of(SMALLEST.get(1), SMALLEST.get(0)));
        findFaults(state + ", sideways");
        resize(List.of(844, 390));
        findFaults(state + ", sideways on a larger phone");
        resize(SMALLEST);
    }

    private void findFaults(String state) {
        ((List<?>) driver.executeScript(LAYOUT_CHECK)).forEach(fault -> layoutFaults.add(state + ": " + fault));
    }

    private void picture(String folder, String state, List<Integer> size) {
        resize(size);
        until(
                "its pictures",
                () -> Boolean.TRUE.equals(run("return [...document.images].every(image => image.complete)")));
        try {
            Files.write(
                    Files.createDirectories(Path.of(folder, size.get(0) + "x" + size.get(1)))
                            .resolve(state + ".png"),
                    driver.getScreenshotAs(OutputType.BYTES));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        driver.quit();
    }
}
