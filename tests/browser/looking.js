// What a viewer sees on a page, in either browser.

/**
 * The cells on which the two stand, as "row,column row,column". They are read off the numbers
 * beside the map, each in the view that follows that person.
 */
export const cells = (page) =>
  page.evaluate(() => {
    const views = [...document.querySelectorAll(".view")];
    const cell = (view, person) => {
      const { x, y, width, height } = view.querySelector(`.${person} .token`).getBoundingClientRect();
      const numberAt = (ruler, place, from, to) =>
        [...view.querySelectorAll(`.${ruler} span`)].find((span) => {
          const box = span.getBoundingClientRect();
          return box[from] <= place && place < box[to];
        })?.textContent;
      return `${numberAt("rows", y + height / 2, "top", "bottom")},${numberAt("cols", x + width / 2, "left", "right")}`;
    };
    return `${cell(views[0], "Paris")} ${cell(views.at(-1), "Helen")}`;
  });

/** Without what is hidden. */
export const text = (page, selector) => page.$eval(selector, (element) => element.innerText.trim());

export const box = (page, selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

export const style = (page, selector, property) =>
  page.$eval(selector, (element, property) => getComputedStyle(element)[property], property);

/** Whether all of it shows without scrolling. */
export const isOnScreen = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  });

export const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** The elements that reach past the window, or hide part of themselves behind a scroll bar. */
export const cutOff = (page, selector) =>
  page.$$eval(selector, (elements) =>
    elements
      .filter((element) => element.getBoundingClientRect().right > innerWidth || element.scrollWidth > element.clientWidth + 1)
      .map((element) => element.outerHTML.slice(0, 80)),
  );

/** The size in pixels of the smallest words in any picture that shows. Single letters do not count. */
export const smallestText = (page) =>
  page.$$eval("svg text", (texts) => {
    const shown = texts.filter((text) => text.getBoundingClientRect().height > 0 && text.textContent.length > 2);
    return Math.min(...shown.map((text) => Number(text.getAttribute("font-size")) * text.getScreenCTM().a));
  });
