// @ts-expect-error The script before this one defines it.
SwaggerUIBundle({ url: "/openapi.json", dom_id: "#api", validatorUrl: null });
