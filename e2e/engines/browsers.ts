import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findProgram } from '../../config/programs';

export const ENGINES = {
  webkit: { driver: 'WebKitWebDriver', capabilities: () => ({}) },
  firefox: {
    driver: 'geckodriver',
    capabilities: () => ({
      'moz:firefoxOptions': { binary: findProgram('firefox-esr', 'firefox'), prefs: { 'webgl.force-enabled': true } },
    }),
  },
};

/** A browser with a new profile. Its `quit` also ends its driver. */
export async function openBrowser(engine: keyof typeof ENGINES, env) {
  const { driver, capabilities } = ENGINES[engine];
  const service = new DriverService.Builder(findProgram(driver)).setLoopback(true).setEnvironment(env).build();
  const executor = new Executor(new HttpClient(await service.start()));
  return WebDriver.createSession(executor, new Capabilities(capabilities()), () => service.kill());
}
